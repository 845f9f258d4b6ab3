package polycubes.job.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import polycubes.job.query.Format;
import polycubes.job.query.Query;

@Command(
    name = "query",
    header = "Run SQL over the tables of a results folder.",
    description = {
      "The tables are puzzles, hardest, easiest, distribution, histogram, summary and pieces from"
          + " census; solutions and moves from somap; and ratings from rate. For example:",
      "  polycubes query \"SELECT * FROM hardest WHERE size_limit = 6 LIMIT 5\""
    })
final class QueryCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SQL", description = "One statement of Spark SQL, in quotes.")
  private String sql = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default, up to 1000 rows), csv or json.")
  private Format format = Format.TABLE;

  @Mixin private ResultsOptions results;

  @Override
  public Integer call() throws IOException {
    new Query(sql)
        .run(results.open(), format, spec.commandLine().getOut(), spec.commandLine().getErr());
    return ExitCode.OK;
  }
}
