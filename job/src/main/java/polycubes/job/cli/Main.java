package polycubes.job.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line, under the launcher and under {@code spark-submit} alike. */
@Command(
    name = "polycubes",
    description = "Counts, ranks, solves and prints the polycube puzzles that pack a 3x3x3 cube.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    version = "polycubes 1.0.0",
    subcommands = {})
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args));
  }

  /** Runs one command and returns its exit code. */
  static int run(PrintWriter out, PrintWriter err, String... args) {
    Errors errors = new Errors();
    try {
      return new CommandLine(new Main())
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler(errors)
          .setExecutionExceptionHandler(errors)
          .execute(args);
    } finally {
      out.flush();
      err.flush();
    }
  }
}
