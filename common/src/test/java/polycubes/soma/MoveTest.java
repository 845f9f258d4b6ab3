package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;
import static polycubes.soma.Maps.GRAPH;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;

class MoveTest {
  @Test
  void equalsTheTableOfAnIndependentProgram() {
    assertThat(List.of(2, 3, 4))
        .map(size -> GRAPH.movesOfSize(size).size())
        .containsExactly(616, 1578, 8643);
    assertThat(
            SolutionTest.checksum(
                GRAPH.moves().stream().map(m -> m.a() + "," + m.b() + "," + m.pieces())))
        .isEqualTo(943_758_210L);
  }

  @Test
  void theRotationLeavesExactlyTheMovedPiecesOutOfPlace() {
    for (Move move : GRAPH.moves()) {
      String before = Solution.of(move.a()).cube().rotated(move.rotation()).cells();
      String after = Solution.of(move.b()).cube().cells();
      StringBuilder moved = new StringBuilder();
      for (char piece : "BYGOURA".toCharArray()) {
        for (int cell = 0; cell < Cube.CELLS; cell++) {
          if (before.charAt(cell) == piece && after.charAt(cell) != piece) {
            moved.append(piece);
            break;
          }
        }
      }
      assertThat(moved.toString()).isEqualTo(move.pieces());
    }
  }

  @Test
  void gluedPairsAgreeWithAPlainSearchOverShapes() {
    Random random = new Random(7);
    List<Move> sample =
        GRAPH.movesOfSize(4).stream()
            .filter(move -> !move.glued().isEmpty() || random.nextInt(20) == 0)
            .toList();
    assertThat(sample)
        .anyMatch(move -> move.glued().isEmpty())
        .anyMatch(move -> !move.glued().isEmpty());
    for (Move move : sample) {
      List<String> ways = new ArrayList<>();
      for (int partner = 1; partner < 4; partner++) {
        String first = "" + move.pieces().charAt(0) + move.pieces().charAt(partner);
        String second = move.pieces().replaceAll("[" + first + "]", "");
        if (isRigid(move, first) && isRigid(move, second)) {
          ways.add(first + "+" + second);
        }
      }
      assertThat(move.glued()).isEqualTo(ways.isEmpty() ? "" : ways.get(0));
    }
  }

  private static boolean isRigid(Move move, String pair) {
    Shape p = shape(move.a(), pair.substring(0, 1));
    Shape both = shape(move.a(), pair);
    Shape newP = shape(move.b(), pair.substring(0, 1));
    Shape newBoth = shape(move.b(), pair);
    return both.isConnected()
        && Rotation.ALL.stream()
            .anyMatch(
                turn -> {
                  Cell shift = newBoth.min().minus(both.rotated(turn).min());
                  return both.rotated(turn).translated(shift).equals(newBoth)
                      && p.rotated(turn).translated(shift).equals(newP);
                });
  }

  private static Shape shape(int id, String pieces) {
    Assembly cube = Solution.of(id).cube();
    return Cube.shape(
        pieces.chars().map(c -> cube.mask(SomaPiece.valueOf(Character.toString(c)))).sum());
  }
}
