package polycubes.job.store;

/** A job that keeps a folder among the results. */
public enum Job {
  CENSUS("census", "census", "manifest.json", "census/_unfinished"),
  SOMAP("somap", "somap", "manifest.json", "somap/_unfinished"),
  /**
   * This folder is itself a table, so its draft lies outside and its manifest has a name that
   * Parquet readers pass over.
   */
  RATINGS("rate", "ratings", "_manifest.json", "_unfinished-ratings");

  private final String command;
  private final String folder;
  private final String manifest;
  private final String draft;

  Job(String command, String folder, String manifest, String draft) {
    this.command = command;
    this.folder = folder;
    this.manifest = manifest;
    this.draft = draft;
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

  String draft() {
    return draft;
  }
}
