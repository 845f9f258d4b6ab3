package polycubes.job.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublicationTest {
  @TempDir Path temp;

  @AfterEach
  void recover() {
    CrashingFileSystem.recover();
  }

  /** Run n adds one file of rows to those of run n − 1, and replaces the summary. */
  private static void run(Results results, int n, int changesBeforeCrash) throws IOException {
    JobFolder folder = JobFolder.lock(results, Job.CENSUS);
    try {
      CrashingFileSystem.crashAfter(changesBeforeCrash);
      Optional<Draft> draft = folder.begin(Map.of("n", n), false, earlier -> true);
      if (draft.isPresent()) {
        draft.get().output().write("puzzles/size=" + n + "/rows.parquet", new byte[n]);
        draft.get().output().write("summary/part-0.parquet", ("run " + n).getBytes(UTF_8));
        draft.get().publish(Map.of(), Table.PUZZLES::owns);
      }
    } finally {
      CrashingFileSystem.recover();
      folder.close();
    }
  }

  @Test
  void aCrashAtAnyStepLeavesNoFalseManifestAndTheNextRunFinishes() throws IOException {
    int step = 0;
    for (boolean crashed = true; crashed; step++) {
      Results results = Results.at(CrashingFileSystem.uriOf(temp.resolve("crash" + step)));
      Folder census = results.folder(Job.CENSUS);
      run(results, 1, Integer.MAX_VALUE);
      try {
        run(results, 2, step);
        crashed = false;
      } catch (CrashingFileSystem.Crash expected) {
        Optional<Manifest> manifest = results.manifest(Job.CENSUS);
        if (manifest.isPresent()) {
          assertThat(manifest.get().damageIn(census)).isEmpty();
          assertThat(manifest.get().changesIn(census, path -> true)).isEmpty();
        }
        run(results, 2, Integer.MAX_VALUE);
      }
      assertThat(census.files())
          .as("after a crash at step %s", step)
          .containsOnlyKeys(
              "manifest.json",
              "puzzles/size=1/rows.parquet",
              "puzzles/size=2/rows.parquet",
              "summary/part-0.parquet");
      assertThat(census.read("summary/part-0.parquet")).asString(UTF_8).isEqualTo("run 2");
    }
    assertThat(step).isGreaterThan(10);
  }
}
