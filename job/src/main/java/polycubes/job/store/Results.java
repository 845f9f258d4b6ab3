package polycubes.job.store;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import polycubes.InputException;

/** A results folder, the {@code --out} of every command. Each job has a folder inside it. */
public final class Results {
  private static final String HADOOP_SETTING = "spark.hadoop.";

  private final Folder root;

  private Results(Folder root) {
    this.root = root;
  }

  /** The results at a path or URI, reached with the Hadoop settings given to spark-submit. */
  public static Results at(String location) throws IOException {
    Configuration hadoop = new Configuration();
    for (String key : System.getProperties().stringPropertyNames()) {
      if (key.startsWith(HADOOP_SETTING)) {
        hadoop.set(key.substring(HADOOP_SETTING.length()), System.getProperty(key));
      }
    }
    try {
      return new Results(Folder.at(location, hadoop));
    } catch (UnsupportedFileSystemException | IllegalArgumentException problem) {
      throw new InputException("cannot use --out '" + location + "': " + problem.getMessage());
    }
  }

  public Folder root() {
    return root;
  }

  public Folder folder(Job job) {
    return root.folder(job.folder());
  }

  /** The job's manifest, if it has finished. */
  public Optional<Manifest> manifest(Job job) throws IOException {
    Folder folder = folder(job);
    return folder.has(job.manifest())
        ? Optional.of(Manifest.read(job, folder, job.manifest()))
        : Optional.empty();
  }

  /** Whether a run of the job has begun and not ended. */
  public boolean hasUnfinished(Job job) throws IOException {
    return root.has(job.draft());
  }

  Folder draft(Job job) {
    return root.folder(job.draft());
  }

  /** Whether a finished job wrote this table. */
  public boolean has(Table table) throws IOException {
    return manifest(table.job()).filter(manifest -> manifest.has(table)).isPresent();
  }

  /**
   * The manifest that lists a table.
   *
   * @throws InputException if the table is damaged or not there, naming the command that makes it
   */
  public Manifest require(Table table) throws IOException {
    Job job = table.job();
    Optional<Manifest> manifest = manifest(job);
    if (manifest.isPresent() && manifest.get().has(table)) {
      manifest.get().requireWhole(folder(job), table::owns);
      return manifest.get();
    }
    String command = "'polycubes " + job.command() + "'";
    String advice =
        manifest.isPresent()
            ? "run " + command + " with --overwrite and without --summary-only"
            : hasUnfinished(job) ? "run " + command + " again to finish it" : command + " makes it";
    throw new InputException(root + " has no table '" + table + "': " + advice);
  }
}
