package polycubes.job.store;

/** A job that keeps a folder among the results. */
public enum Job {
  CENSUS("census", "census", "manifest.json"),
  SOMAP("somap", "somap", "manifest.json"),
  /** This folder is itself a table, and Parquet readers pass over names that start with "_". */
  RATINGS("rate", "ratings", "_manifest.json");

  private final String command;
  private final String folder;
  private final String manifest;

  Job(String command, String folder, String manifest) {
    this.command = command;
    this.folder = folder;
    this.manifest = manifest;
  }

  public String command() {
    return command;
  }

  String folder() {
    return folder;
  }

  String manifest() {
    return manifest;
  }
}
