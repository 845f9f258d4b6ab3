package polycubes.job.store;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import polycubes.InputException;

/**
 * Turns a draft into the results, so that a crash at any step loses nothing.
 *
 * <p>Writing the new manifest into the draft commits. The steps after that can each be repeated,
 * and the next run completes them if this one dies. The old manifest leaves first and the new one
 * arrives last, so the folder never has a manifest that is untrue. Folders move whole where they
 * can, and only files that a manifest lists are ever removed.
 */
final class Publication {
  private static final String NEW = "new-manifest.json";
  private static final String OLD = "old-manifest.json";

  private final Job job;
  private final Folder results;
  private final Folder draft;
  private final Folder output;

  Publication(Results all, Job job) {
    this.job = job;
    this.results = all.folder(job);
    this.draft = all.draft(job);
    this.output = draft.folder(Draft.OUTPUT);
  }

  void commit(Manifest manifest) throws IOException {
    Set<String> strangers = new HashSet<>(results.files().keySet());
    if (results.has(job.manifest())) {
      strangers.removeAll(Manifest.read(job, results, job.manifest()).paths());
    }
    for (String path : manifest.paths()) {
      if (strangers.contains(path)) {
        throw new InputException(
            results.folder(path) + " was not written by this job: move it and run again");
      }
    }
    draft.write(NEW, Json.bytes(manifest));
    completeIfCommitted();
  }

  void completeIfCommitted() throws IOException {
    if (draft.has(NEW)) {
      draft.delete(Draft.RUN);
      if (results.has(job.manifest())) {
        results.move(job.manifest(), draft, OLD);
      }
      if (draft.has(OLD)) {
        retire("", obsolete());
        draft.delete(OLD);
      }
      install(output, results);
      draft.move(NEW, results, job.manifest());
    }
    if (results.has(job.manifest()) && !draft.has(Draft.RUN)) {
      draft.delete();
    }
  }

  /** The old files but those that the new manifest takes over as they are. */
  private Set<String> obsolete() throws IOException {
    Set<String> kept = new HashSet<>(Manifest.read(job, draft, NEW).paths());
    kept.removeAll(output.files().keySet());
    Set<String> obsolete = new HashSet<>(Manifest.read(job, draft, OLD).paths());
    obsolete.removeAll(kept);
    return obsolete;
  }

  private void retire(String prefix, Set<String> obsolete) throws IOException {
    for (String name : (prefix.isEmpty() ? results : results.folder(prefix)).names()) {
      String path = prefix + name;
      String inside = path + "/";
      if (obsolete.contains(path)) {
        discard(path);
      } else if (obsolete.stream().anyMatch(file -> file.startsWith(inside))) {
        Set<String> files = results.folder(path).files().keySet();
        if (files.stream().allMatch(file -> obsolete.contains(inside + file))) {
          discard(path);
        } else {
          retire(inside, obsolete);
        }
      }
    }
  }

  private void discard(String path) throws IOException {
    results.move(path, draft.folder("old"), path);
  }

  private static void install(Folder from, Folder to) throws IOException {
    for (String name : from.names()) {
      if (!to.has(name)) {
        from.move(name, to, name);
      } else if (from.folder(name).isFile()) {
        // An object store renames by copying, and died before it deleted the source.
        from.delete(name);
      } else {
        install(from.folder(name), to.folder(name));
      }
    }
  }
}
