package polycubes.job.census;

import java.nio.file.Path;
import java.util.Locale;
import polycubes.job.Timing;

/** Size 7 has seven times the rows of size 6. Neither memory nor time per row may grow. */
final class GrowthBenchmark {
  private GrowthBenchmark() {}

  public static void main(String[] args) throws Exception {
    double six = rowsPerSecond(6, 19_664_141);
    double seven = rowsPerSecond(7, 138_989_855);
    System.out.printf("rate at size 7 / rate at size 6: %.2f (target: at least 1)%n", seven / six);
  }

  private static double rowsPerSecond(int size, long rows) throws Exception {
    Path out = Timing.scratch();
    Timing census =
        Timing.polycubes("1g", "census", "--max-size", size, "--out", out)
            .expecting(String.format(Locale.ROOT, "%,d", rows));
    double rate = rows / census.seconds();
    System.out.printf("size %d in a 1 GB heap: %s, %,.0f rows a second%n", size, census, rate);
    return rate;
  }
}
