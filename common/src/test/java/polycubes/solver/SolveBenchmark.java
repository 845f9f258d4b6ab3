package polycubes.solver;

import java.time.Duration;
import polycubes.geometry.Shape;

/** Times complete searches on all cores, coming apart included, and checks their three counts. */
public final class SolveBenchmark {
  private SolveBenchmark() {}

  public static void main(String[] args) {
    System.out.printf("%-22s %9s %9s %9s%n", "puzzle", "CPU s", "wall s", "target s");
    measure(
        "easiest cube", Puzzles.cube(Puzzles.EASIEST), 1, new Counts(3_030_672, 126_278, 126_278));
    measure(
        "pentominoes 3x4x5",
        Puzzles.in(Shape.box(3, 4, 5), Puzzles.PENTOMINOES),
        6,
        new Counts(31_520, 7_880, 3_940));
    measure(
        "Bedlam cube",
        Puzzles.in(Shape.box(4, 4, 4), Puzzles.BEDLAM),
        45,
        new Counts(460_464, 19_186, 19_186));
  }

  private static void measure(String name, Puzzle puzzle, int target, Counts expected) {
    Duration cpuBefore = cpu();
    long start = System.nanoTime();
    Counts counts = Puzzles.count(puzzle);
    double wall = (System.nanoTime() - start) / 1e9;
    double cpu = cpu().minus(cpuBefore).toMillis() / 1e3;
    if (!counts.equals(expected)) {
      throw new AssertionError(name + " gave " + counts);
    }
    System.out.printf(
        "%-22s %9.2f %9.2f %9d  %s%n", name, cpu, wall, target, wall <= target ? "met" : "MISSED");
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
