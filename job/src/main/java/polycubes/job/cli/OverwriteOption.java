package polycubes.job.cli;

import picocli.CommandLine.Option;

/** The flag that lets a job replace its results. */
final class OverwriteOption {
  @Option(
      names = "--overwrite",
      description = "Replace this job's earlier results, once the new ones are whole.")
  private boolean allowed;

  boolean allowed() {
    return allowed;
  }
}
