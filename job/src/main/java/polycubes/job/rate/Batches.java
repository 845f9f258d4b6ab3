package polycubes.job.rate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import polycubes.job.store.Draft;
import polycubes.job.store.Json;
import polycubes.job.store.Table;

/**
 * The selected puzzles, cut into batches among a draft's checkpoints.
 *
 * <p>The list of batches is saved after the last of them. From then on the selection is fixed, so a
 * resumed run rates the same puzzles even if the condition is random. A batch is finished when its
 * file is in the draft's output.
 */
final class Batches {
  private static final String LIST = "batches.json";

  record Batch(int number, double seconds) {
    String file() {
      return Table.RATINGS.file(String.format(Locale.ROOT, "part-%06d.parquet", number));
    }

    private String checkpoint() {
      return number + ".deflate";
    }
  }

  private final Draft draft;

  Batches(Draft draft) {
    this.draft = draft;
  }

  boolean areCut() throws IOException {
    return draft.checkpoints().has(LIST);
  }

  /** Saves {@link Candidate} lines as batches that each take about this long. */
  void cut(Iterator<String> lines, double secondsEach) throws IOException {
    List<Batch> batches = new ArrayList<>();
    while (lines.hasNext()) {
      StringBuilder text = new StringBuilder();
      double seconds = 0;
      while (seconds < secondsEach && lines.hasNext()) {
        String line = lines.next();
        text.append(line).append('\n');
        seconds += Candidate.seconds(line);
      }
      Batch batch = new Batch(batches.size(), seconds);
      draft.save(batch.checkpoint(), deflate(text.toString()));
      batches.add(batch);
    }
    draft.save(LIST, Json.bytes(batches));
  }

  List<Batch> all() throws IOException {
    return List.of(Json.as(Batch[].class, Json.parse(draft.checkpoints().read(LIST))));
  }

  List<Batch> unfinished() throws IOException {
    Set<String> finished = draft.output().files().keySet();
    return all().stream().filter(batch -> !finished.contains(batch.file())).toList();
  }

  /** The batch's lines, deflated. */
  byte[] read(Batch batch) throws IOException {
    return draft.checkpoints().read(batch.checkpoint());
  }

  private static byte[] deflate(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater fastest = new Deflater(Deflater.BEST_SPEED);
    try (DeflaterOutputStream out = new DeflaterOutputStream(bytes, fastest)) {
      out.write(text.getBytes(UTF_8));
    } finally {
      fastest.end();
    }
    return bytes.toByteArray();
  }
}
