package polycubes.job.cli;

import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import polycubes.InputException;

/** Turns a failure into one line and an exit code: 2 for bad usage or input, 1 for a failed run. */
final class Errors implements IParameterExceptionHandler, IExecutionExceptionHandler {
  @Override
  public int handleParseException(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    String name = command.getCommandSpec().qualifiedName();
    command.getErr().println("polycubes: " + problem.getMessage() + " (see '" + name + " --help')");
    return ExitCode.USAGE;
  }

  @Override
  public int handleExecutionException(Exception problem, CommandLine command, ParseResult parsed) {
    command.getErr().println("polycubes: " + problem.getMessage());
    return problem instanceof InputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }
}
