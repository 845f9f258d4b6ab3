package polycubes.job.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import polycubes.InputException;

/** One job's folder, locked for a run. It decides whether the run starts, resumes or is refused. */
public final class JobFolder implements Closeable {
  private final Results results;
  private final Job job;
  private final Folder folder;
  private final RunLock lock;

  private JobFolder(Results results, Job job, RunLock lock) {
    this.results = results;
    this.job = job;
    this.folder = results.folder(job);
    this.lock = lock;
  }

  /**
   * Locks a job's folder, creating it if need be.
   *
   * @throws InputException if it is unwritable, holds something else, or is in use
   */
  public static JobFolder lock(Results results, Job job) throws IOException {
    Folder folder = results.folder(job);
    for (Folder place : List.of(results.root(), folder)) {
      if (place.isFile()) {
        throw new InputException(place + " is a file, not a folder: use another --out");
      }
    }
    try {
      if (results.manifest(job).isEmpty() && !results.hasUnfinished(job)) {
        refuseStrangers(folder);
      }
      folder.create();
      return new JobFolder(results, job, RunLock.acquire(folder));
    } catch (AccessDeniedException denied) {
      throw new InputException("cannot write to " + folder + ": permission denied", denied);
    } catch (IOException problem) {
      throw new InputException("cannot write to " + folder + ": " + problem.getMessage(), problem);
    }
  }

  /** As {@link #begin(Object, boolean, Predicate)}, for a job that cannot extend its results. */
  public Optional<Draft> begin(Object parameters, boolean overwrite) throws IOException {
    return begin(parameters, overwrite, earlier -> false);
  }

  /**
   * Starts a run, or picks up the unfinished one.
   *
   * @param parameters a record or map of all that decides the results, named after the flags
   * @param canExtend whether work done with these other parameters is part of this run's
   * @return the draft to work in, or nothing if the folder is finished with these parameters
   * @throws InputException if the run would replace other work and {@code overwrite} is false
   */
  public Optional<Draft> begin(Object parameters, boolean overwrite, Predicate<JsonNode> canExtend)
      throws IOException {
    new Publication(results, job).completeIfCommitted();
    JsonNode wanted = Json.tree(parameters);
    Predicate<JsonNode> usable = canExtend.or(wanted::equals);

    Optional<Manifest> base = overwrite ? Optional.empty() : results.manifest(job);
    if (base.isPresent()) {
      JsonNode finished = base.get().parameters();
      if (!usable.test(finished)) {
        throw conflict("results", finished, wanted);
      }
      base.get().requireWhole(folder, path -> true);
      if (finished.equals(wanted)) {
        return Optional.empty();
      }
    }

    Optional<JsonNode> unfinished = unfinishedParameters(overwrite);
    boolean resume = unfinished.filter(usable).isPresent();
    if (unfinished.isPresent() && !resume && !overwrite) {
      throw conflict("an unfinished run", unfinished.get(), wanted);
    }
    return Optional.of(Draft.open(results, job, lock, wanted, base, resume));
  }

  /** The manifest of the finished results. */
  public Manifest manifest() throws IOException {
    return results.manifest(job).orElseThrow();
  }

  public Folder folder() {
    return folder;
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private Optional<JsonNode> unfinishedParameters(boolean overwrite) throws IOException {
    try {
      return Draft.parametersIn(results, job);
    } catch (InputException unusable) {
      if (overwrite) {
        return Optional.empty();
      }
      throw new InputException(unusable.getMessage() + " (--overwrite starts again)", unusable);
    }
  }

  private static void refuseStrangers(Folder folder) throws IOException {
    for (String name : folder.names()) {
      if (!name.equals(RunLock.FILE) && !name.startsWith(".")) {
        throw new InputException(
            "%s holds '%s', which this job did not write: move it, or use another --out"
                .formatted(folder, name));
      }
    }
  }

  private InputException conflict(String what, JsonNode there, JsonNode wanted) {
    String differences =
        there.properties().stream()
            .filter(entry -> !entry.getValue().equals(wanted.get(entry.getKey())))
            .map(entry -> entry.getKey().replace('_', '-') + " " + entry.getValue())
            .collect(Collectors.joining(", "));
    return new InputException(
        "%s holds %s with other parameters%s: add --overwrite to replace that, or use another --out"
            .formatted(folder, what, differences.isEmpty() ? "" : " (" + differences + ")"));
  }
}
