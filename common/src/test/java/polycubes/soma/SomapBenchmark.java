package polycubes.soma;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;

/**
 * Times the whole computation once, on one thread of a cold JVM, as a user meets it: solving,
 * types, moves, glued pairs, islands, names, the best map and its connecting set.
 */
public final class SomapBenchmark {
  private SomapBenchmark() {}

  public static void main(String[] args) {
    Duration cpuBefore = cpu();
    long threadBefore = threadNanos();
    long start = System.nanoTime();
    MoveGraph graph = MoveGraph.compute();
    Somap map = new Somap(graph, Handedness.BEST.choose(graph));
    long glued = graph.moves().stream().filter(move -> !move.glued().isEmpty()).count();
    double ownSeconds = (threadNanos() - threadBefore) / 1e9;
    double seconds = (System.nanoTime() - start) / 1e9;
    double cpuSeconds = cpu().minus(cpuBefore).toMillis() / 1e3;

    long inside =
        graph.movesOfSize(3).stream().filter(move -> map.section(move) == Section.REAL).count();
    List<Long> found =
        List.of((long) graph.moves().size(), (long) graph.islands().size(), glued, inside);
    if (!found.equals(List.of(10_837L, 40L, 238L, 679L))) {
      throw new AssertionError("wrong counts of moves, islands, glued and inside: " + found);
    }
    System.out.printf(
        "SOMAP without Spark: %.2f s (target: under 1 s); %.2f CPU-s, or %.2f with the JIT%n",
        seconds, ownSeconds, cpuSeconds);
  }

  private static long threadNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static Duration cpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
