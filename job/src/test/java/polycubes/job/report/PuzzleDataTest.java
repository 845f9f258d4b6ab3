package polycubes.job.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;
import polycubes.job.report.PuzzleData.Slide;

class PuzzleDataTest {
  @Test
  void theSlidesUndoneFreeEveryPieceWithoutCollision() {
    String key = "3-002 4-002 4-003 5-022 5-026 6-057";
    PuzzleData puzzle = PuzzleData.solve(key, 792, 24, Map.of());

    assertThat(puzzle.buildable()).isTrue();
    assertThat(puzzle.solution().stream().mapToInt(mask -> mask).sum()).isEqualTo(Cube.FULL);
    for (List<Integer> masks : List.of(puzzle.shapes(), puzzle.solution())) {
      assertThat(masks.stream().map(mask -> Piece.identify(Cube.shape(mask)).orElseThrow().id()))
          .containsExactly(key.split(" ", -1));
    }
    assertThat(collides(puzzle)).isFalse();
  }

  @Test
  void aPuzzleThatIsStuckStillGoesTogetherPieceByPiece() {
    PuzzleData puzzle = PuzzleData.solve("4-002 5-007 6-049 6-058 6-118", 372, 24, Map.of());

    assertThat(puzzle.buildable()).isFalse();
    assertThat(puzzle.slides().stream().map(slide -> slide.still().size()))
        .containsExactly(1, 2, 3, 4);
    assertThat(collides(puzzle)).isTrue();
  }

  /** Plays the slides backwards, a cell at a time. */
  private static boolean collides(PuzzleData puzzle) {
    List<Shape> pieces = new ArrayList<>(puzzle.solution().stream().map(Cube::shape).toList());
    for (int i = puzzle.slides().size() - 1; i >= 0; i--) {
      Slide slide = puzzle.slides().get(i);
      int[] back = slide.by().stream().mapToInt(cells -> -Integer.signum(cells)).toArray();
      Cell step = new Cell(back[0], back[1], back[2]);
      for (int left = slide.by().stream().mapToInt(Math::abs).sum(); left > 0; left--) {
        slide.moving().forEach(piece -> pieces.set(piece, pieces.get(piece).translated(step)));
        if (slide.moving().stream()
            .flatMap(piece -> pieces.get(piece).cells().stream())
            .anyMatch(cell -> slide.still().stream().anyMatch(p -> pieces.get(p).contains(cell)))) {
          return true;
        }
      }
    }
    return false;
  }
}
