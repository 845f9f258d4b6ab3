package polycubes.job.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;
import polycubes.job.Product;

/** The command line, under the launcher and under {@code spark-submit} alike. */
@Command(
    name = "polycubes",
    description = "Counts, ranks, solves and prints the polycube puzzles that pack a 3x3x3 cube.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Main.Version.class,
    subcommands = {
      CensusCommand.class,
      SomapCommand.class,
      RateCommand.class,
      VerifyCommand.class,
      QueryCommand.class,
      PiecesCommand.class,
      SolveCommand.class,
      ExportCommand.class,
      ReportCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Stdout stdout = new Stdout();
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    int exit = run(new PrintWriter(stdout, true, StandardCharsets.UTF_8), err, args);
    if (stdout.failure().isPresent()) {
      err.println("polycubes: cannot write the output: " + stdout.failure().get());
      exit = ExitCode.SOFTWARE;
    }
    // YARN counts a driver that calls System.exit as failed, even with 0.
    if (exit != ExitCode.OK) {
      System.exit(exit);
    }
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
          .execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (OutOfMemoryError exhausted) {
      err.println("polycubes: " + Errors.OUT_OF_MEMORY);
      return ExitCode.SOFTWARE;
    } finally {
      out.flush();
      err.flush();
    }
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"polycubes " + Product.VERSION};
    }
  }
}
