package polycubes.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Piece;

class SolverTest {
  private static Assembly first(String ids) {
    Puzzle puzzle = Puzzle.inCube(Arrays.stream(ids.split(" ")).map(Piece::parse).toList());
    return Solver.of(puzzle).first().orElseThrow().assembly();
  }

  @Test
  void theFirstSolutionComesApartIfAnyDoes() {
    assertThat(first("4-002 5-005 6-049 6-053 6-097").comesApart()).isTrue();
    assertThat(first("4-002 5-005 6-048 6-065 6-074").comesApart()).isFalse();
  }
}
