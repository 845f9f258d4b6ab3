package polycubes.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;
import polycubes.geometry.Shape;
import polycubes.solver.Assembly.Step;
import polycubes.solver.Assembly.Verdict;

class DisassemblerTest {
  @Test
  void verdictsAgreeWithThePlainSearchAndEveryAssemblyPlaysBack() {
    Random random = new Random(2);
    List<Assembly> assemblies = new ArrayList<>();
    for (int round = 0; round < 150; round++) {
      List<Shape> pieces = scattered(3 + round % 2, random);
      Assembly assembly = new Solution(pieces).assembly();

      assertThat(assembly.comesApart()).as("%s", pieces).isEqualTo(Plain.comesApart(pieces));
      assertThat(peeled(pieces)).as("%s", pieces).isEqualTo(assembly.verdict());
      if (assembly.comesApart()) {
        playBackwards(pieces, assembly);
      }
      assemblies.add(assembly);
    }
    assertThat(assemblies).anyMatch(assembly -> assembly.verdict() == Verdict.LOCKED);
    assertThat(assemblies.stream().flatMap(assembly -> assembly.steps().stream()))
        .anyMatch(step -> step.distance() != Step.FROM_AFAR)
        .anyMatch(step -> step.moved().size() > 1);
  }

  @Test
  void tooManyPositionsLeaveTheVerdictOpen() {
    List<Cell> shell = new ArrayList<>(Shape.box(3, 3, 9).cells());
    shell.removeAll(Shape.box(1, 1, 7).translated(new Cell(1, 1, 1)).cells());
    List<Shape> rattle = List.of(Shape.of(shell), Shape.of(List.of(new Cell(1, 1, 1))));
    assertThat(Disassembler.assembly(rattle, 7).verdict()).isEqualTo(Verdict.LOCKED);
    assertThat(Disassembler.assembly(rattle, 6).verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aPieceInABentTunnelGoesInByTwoMoves() {
    List<Cell> block = new ArrayList<>(Shape.box(5, 3, 3).cells());
    block.removeAll(Shape.box(3, 1, 1).translated(new Cell(1, 1, 1)).cells());
    block.remove(new Cell(3, 1, 2));
    List<Shape> pieces = List.of(Shape.of(List.of(new Cell(1, 1, 1))), Shape.of(block));
    assertThat(new Solution(pieces).assembly().steps())
        .extracting(step -> step.describe(List.of("key", "block")::get))
        .containsExactly(
            "slide key down (-z) to join block", "slide key left (-x) by 2, holding block");
  }

  /** Each step must move part of one cluster against the rest of it, with no collision. */
  private static void playBackwards(List<Shape> solution, Assembly assembly) {
    List<Shape> pieces = new ArrayList<>(solution);
    Set<Set<Integer>> clusters = new HashSet<>();
    clusters.add(Set.copyOf(IntStream.range(0, pieces.size()).boxed().toList()));
    for (int i = assembly.steps().size() - 1; i >= 0; i--) {
      Step step = assembly.steps().get(i);
      Set<Integer> cluster = new HashSet<>(step.moved());
      cluster.addAll(step.held());
      assertThat(clusters).contains(cluster);

      Cell back = Cell.ORIGIN.minus(step.direction());
      int distance = step.distance() == Step.FROM_AFAR ? Plain.span(pieces) : step.distance();
      List<Shape> moved = step.moved().stream().map(pieces::get).toList();
      List<Shape> held = step.held().stream().map(pieces::get).toList();
      assertThat(Plain.canSlide(moved, held, back, distance)).as("%s", step).isTrue();
      for (int cell = 0; cell < step.distance(); cell++) {
        step.moved().forEach(piece -> pieces.set(piece, pieces.get(piece).translated(back)));
      }
      if (step.distance() == Step.FROM_AFAR) {
        clusters.remove(cluster);
        clusters.addAll(List.of(Set.copyOf(step.moved()), Set.copyOf(step.held())));
      }
    }
    assertThat(clusters).hasSameSizeAs(pieces);
  }

  private static Verdict peeled(List<Shape> pieces) {
    Cover cover = new Cover(new Puzzle(pieces, Shape.of(Plain.cells(pieces))));
    int[] packing =
        IntStream.range(0, cover.optionCount())
            .filter(option -> pieces.contains(cover.shape(option)))
            .toArray();
    return new Peeler(cover).verdict(packing);
  }

  /** Pieces of random cells of the cube. Being disconnected, they interlock in many more ways. */
  private static List<Shape> scattered(int count, Random random) {
    List<Cell> cells = new ArrayList<>(Cube.SHAPE.cells());
    Collections.shuffle(cells, random);
    int size = (20 + random.nextInt(8)) / count;
    return IntStream.range(0, count)
        .mapToObj(i -> Shape.of(cells.subList(i * size, (i + 1) * size)))
        .toList();
  }
}
