package polycubes.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cube;
import polycubes.solver.Solution;

class DisassemblyTest {
  @Test
  void aCubeInsideAShellStaysThere() {
    int centre = 1 << (Cube.CELLS / 2);
    assertThat(Disassembly.comesApart(new int[] {centre, Cube.FULL ^ centre})).isFalse();
    assertThat(Disassembly.comesApart(new int[] {1, Cube.FULL ^ 1})).isTrue();
  }

  @Test
  void agreesWithTheGeneralSolverOnRandomDissections() {
    Random random = new Random(3);
    int locked = 0;
    for (int trial = 0; trial < 3000; trial++) {
      int[] pieces = Dissections.cut(random, 2 + trial % 5);
      boolean general =
          new Solution(Arrays.stream(pieces).mapToObj(Cube::shape).toList())
              .assembly()
              .comesApart();
      assertThat(Disassembly.comesApart(pieces)).as(Arrays.toString(pieces)).isEqualTo(general);
      locked += general ? 0 : 1;
    }
    assertThat(locked).isGreaterThan(30);
  }
}
