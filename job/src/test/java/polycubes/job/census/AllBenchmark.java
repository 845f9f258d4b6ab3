package polycubes.job.census;

import polycubes.job.Timing;

/** The census of every size, without its rows. */
final class AllBenchmark {
  private AllBenchmark() {}

  public static void main(String[] args) throws Exception {
    Timing census =
        Timing.polycubes(
                "2g", "census", "--max-size", "all", "--summary-only", "--out", Timing.scratch())
            .expecting("1,371,989,245")
            .expecting("119,325,714");
    System.out.print(census.out());
    System.out.printf("all sizes in a 2 GB heap: %s (target: at most 360 s)%n", census);
  }
}
