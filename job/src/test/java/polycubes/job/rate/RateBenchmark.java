package polycubes.job.rate;

import java.nio.file.Path;
import polycubes.job.Timing;

/** The default {@code rate}, and all five-piece puzzles with pieces of 4 to 6 cubes. */
final class RateBenchmark {
  private static final String HEAP = "2g";

  private RateBenchmark() {}

  public static void main(String[] args) throws Exception {
    Path out = Timing.scratch();
    Timing.polycubes(HEAP, "census", "--out", out).expecting("19,664,141");

    Timing hardest =
        Timing.polycubes(HEAP, "rate", "--out", out)
            .expecting("rated: 45,893")
            .expecting("32,405.040  1-001 2-001 3-002 4-002 5-005 6-067 6-142")
            .expecting("105,061.731  1-001 4-007 5-022 5-026 6-040 6-061");
    System.out.printf("rate, 45,893 puzzles     %s (target: at most 90 s)%n", hardest);

    String where = "piece_count = 5 AND min_piece_size >= 4";
    Timing fivePieces =
        Timing.polycubes(HEAP, "rate", "--where", where, "--overwrite", "--out", out)
            .expecting("rated: 1,665,605");
    System.out.printf("rate, 1,665,605 puzzles  %s (target: at most 300 s)%n", fivePieces);
  }
}
