package polycubes.job.census;

import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.FileUtils;
import polycubes.job.Timing;
import polycubes.job.spark.WriteFloor;

/** The default census against Spark's floor, in alternating runs, both in a 1 GB heap. */
final class CensusBenchmark {
  private static final int PAIRS = 3;
  private static final long ROWS = 19_664_141;

  private CensusBenchmark() {}

  public static void main(String[] args) throws Exception {
    Path scratch = Timing.scratch();
    double[] ratios = new double[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
      Path floorOut = scratch.resolve("floor" + pair);
      Path censusOut = scratch.resolve("census" + pair);
      Timing floor = floor(floorOut);
      Timing census = Timing.polycubes("1g", "census", "--out", censusOut).expecting("19,664,141");
      ratios[pair] = census.seconds() / floor.seconds();
      System.out.printf("floor   %s, %d MB written%n", floor, megabytes(floorOut));
      System.out.printf("census  %s, %d MB written%n", census, megabytes(censusOut));
    }
    Arrays.sort(ratios);
    System.out.printf(
        "census / floor: median %.2f, from %.2f to %.2f (target: at most 1.3)%n",
        ratios[PAIRS / 2], ratios[0], ratios[PAIRS - 1]);
  }

  /** Runs the floor on the JVM options that the launcher gives the census. */
  private static Timing floor(Path out) throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@conf/jvm.options",
            "@conf/tuning.options",
            "-Xmx1g",
            "-cp",
            "job/target/polycubes.jar:job/target/lib/*:job/target/test-classes",
            WriteFloor.class.getName(),
            String.valueOf(ROWS),
            out.toString());
    java.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return Timing.of(java);
  }

  private static long megabytes(Path folder) {
    return FileUtils.sizeOfDirectory(folder.toFile()) / 1_000_000;
  }
}
