package polycubes.job.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PiecesCommandTest {
  @Test
  void theListHasAllPiecesAndEachSketchNamesItsPiece() {
    List<String> rows = Run.polycubes("pieces").out().lines().skip(1).toList();
    assertThat(rows).hasSize(207).anyMatch(row -> row.matches("4-007 +4-008 +12 +96 .*"));
    for (String row : rows) {
      List<String> columns = List.of(row.split(" +", -1));
      assertThat(Run.polycubes("pieces", columns.get(4)).out()).startsWith(columns.get(0));
    }
  }

  @Test
  void aDrawnShapeIsNamed() {
    assertThat(Run.polycubes("pieces", "xx|.x,x.|..").out())
        .startsWith("4-007")
        .contains("mirror        4-008", "orientations  12", "placements    96", "z=1");
  }

  @Test
  void aShapeWithNoIdIsStillDescribed() {
    assertThat(Run.polycubes("pieces", "xxxxx|xxxxx").out())
        .startsWith("No id")
        .contains("mirror        itself", "orientations  6", "# # # # #");
  }

  @Test
  void aSizeCanBeListedOrDrawn() {
    assertThat(Run.polycubes("pieces", "--size", 4).out()).hasLineCount(1 + 8);
    assertThat(Run.polycubes("pieces", "--size", 3, "--draw").out()).contains("3-002", "# # #");
    assertThat(Run.polycubes("pieces", "--size", 10).exit()).isEqualTo(2);
    assertThat(Run.polycubes("pieces", "--size", 4, "4-1").exit()).isEqualTo(2);
  }
}
