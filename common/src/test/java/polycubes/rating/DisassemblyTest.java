package polycubes.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cube;
import polycubes.solver.Assembly;
import polycubes.solver.Solution;

class DisassemblyTest {
  @Test
  void aCubeInsideAShellStaysThere() {
    int centre = 1 << (Cube.CELLS / 2);
    assertThat(Disassembly.comesApart(new int[] {centre, Cube.FULL ^ centre})).isFalse();
    assertThat(Disassembly.comesApart(new int[] {1, Cube.FULL ^ 1})).isTrue();
  }

  @Test
  void findsTheWayOutWhereNoPieceIsFreeUntilAnotherHasShifted() {
    int[][] solutions = {
      {0x7438000, 0x207c36, 0x9c03c9},
      {0xc0325b, 0x703c000, 0x3c0da4},
      {0x72ed720, 0x12090, 0xd0084f}
    };
    for (int[] pieces : solutions) {
      assertThat(general(pieces).steps()).hasSizeGreaterThan(pieces.length - 1);
      assertThat(Disassembly.comesApart(pieces)).isTrue();
    }
  }

  @Test
  void agreesWithTheGeneralSolverOnRandomDissections() {
    Random random = new Random(3);
    int locked = 0;
    for (int trial = 0; trial < 3000; trial++) {
      int[] pieces = Dissections.cut(random, 2 + trial % 5);
      boolean general = general(pieces).comesApart();
      assertThat(Disassembly.comesApart(pieces)).as(Arrays.toString(pieces)).isEqualTo(general);
      locked += general ? 0 : 1;
    }
    assertThat(locked).isGreaterThan(30);
  }

  private static Assembly general(int[] pieces) {
    return new Solution(Arrays.stream(pieces).mapToObj(Cube::shape).toList()).assembly();
  }
}
