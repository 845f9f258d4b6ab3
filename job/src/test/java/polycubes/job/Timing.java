package polycubes.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * One whole process, timed for a benchmark. Its CPU time and peak memory are the last seen before
 * it ended, and the memory is 0 where there is no /proc.
 */
public record Timing(double seconds, double cpuSeconds, long peakMegabytes, String out) {
  /** Runs the launcher with this much heap, as in "1g". */
  public static Timing polycubes(String heap, Object... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("./polycubes"));
    List.of(args).forEach(arg -> command.add(arg.toString()));
    ProcessBuilder launcher = new ProcessBuilder(command);
    launcher.environment().put("POLYCUBES_OPTS", "-Xmx" + heap);
    return of(launcher);
  }

  public static Timing of(ProcessBuilder command) throws IOException, InterruptedException {
    File out = File.createTempFile("polycubes", ".out");
    File err = File.createTempFile("polycubes", ".err");
    out.deleteOnExit();
    err.deleteOnExit();
    long start = System.nanoTime();
    Process process = command.redirectOutput(out).redirectError(err).start();
    Duration cpu = Duration.ZERO;
    long peak = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
      peak = Math.max(peak, peakKilobytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(command.command() + " failed: " + Files.readString(err.toPath()));
    }
    return new Timing(seconds, cpu.toMillis() / 1e3, peak / 1024, Files.readString(out.toPath()));
  }

  /** A folder for a benchmark's results, deleted when the benchmark ends. */
  public static Path scratch() throws IOException {
    Path folder = Files.createTempDirectory("polycubes-benchmark");
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
    return folder;
  }

  /** Fails unless the process printed this. */
  public Timing expecting(String text) {
    if (!out.contains(text)) {
      throw new AssertionError("expected " + text + " in:\n" + out);
    }
    return this;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.1f s, %.1f CPU-s, %d MB resident", seconds, cpuSeconds, peakMegabytes);
  }

  private static long peakKilobytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"), UTF_8).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException gone) {
      return 0;
    }
  }
}
