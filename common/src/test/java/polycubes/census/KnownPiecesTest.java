package polycubes.census;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

class KnownPiecesTest {
  @Test
  void theLargePiecesAreTheCubeWithCellsTakenOut() {
    Set<Piece> twoOut = new TreeSet<>();
    for (int first = 0; first < Cube.CELLS; first++) {
      for (int second = 0; second < first; second++) {
        Piece.identify(Cube.shape(Cube.FULL ^ (1 << first) ^ (1 << second))).ifPresent(twoOut::add);
      }
    }
    assertThat(KnownPieces.ofSize(25)).containsExactlyElementsOf(twoOut);
    assertThat(KnownPieces.ofSize(26)).hasSize(4);
  }
}
