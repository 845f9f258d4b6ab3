package polycubes.job.rate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.DoubleAccumulator;
import org.jspecify.annotations.Nullable;
import polycubes.geometry.Piece;
import polycubes.job.spark.RowSource;
import polycubes.rating.Rater;
import polycubes.rating.Rating;

/** The work of one Spark task: the rows of one batch. */
final class RateTask implements RowSource {
  static final StructType COLUMNS =
      new StructType()
          .add("pieces", StringType, false)
          .add("piece_count", IntegerType, false)
          .add("min_piece_size", IntegerType, false)
          .add("max_piece_size", IntegerType, false)
          .add("r", IntegerType, false)
          .add("s", LongType, false)
          .add("difficulty", DoubleType, false)
          .add("orientations", IntegerType, false)
          .add("come_apart", LongType)
          .add("effort", DoubleType)
          .add("tries", DoubleType);

  private static final long serialVersionUID = 1;

  private final byte[] batch;
  private final DoubleAccumulator progress;

  /** A task for the bytes that {@link Batches#read} gives. */
  RateTask(byte[] batch, DoubleAccumulator progress) {
    this.batch = batch;
    this.progress = progress;
  }

  @Override
  public Cursor open() {
    return RowSource.over(lines().map(Candidate::parse).map(new Pass()::row).iterator());
  }

  private Stream<String> lines() {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(batch))) {
      return new String(in.readAllBytes(), UTF_8).lines();
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }

  private static @Nullable Double orNull(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : null;
  }

  /** A puzzle that follows its mirror image takes over its rating, which halves the work. */
  private final class Pass {
    private final Rater rater = new Rater();
    private String lastPair = "";
    private @Nullable Rating last;

    Object[] row(Candidate puzzle) {
      if (TaskContext.get().isInterrupted()) {
        throw new TaskKilledException();
      }
      List<Piece> pieces = Keys.pieces(puzzle.pieces());
      String pair = Keys.ofPair(puzzle.pieces());
      Rating rating = last != null && pair.equals(lastPair) ? last : rater.rate(pieces);
      last = rating;
      lastPair = pair;
      progress.add(Candidate.seconds(pieces.size()));
      return new Object[] {
        puzzle.pieces(),
        pieces.size(),
        pieces.get(0).size(),
        pieces.get(pieces.size() - 1).size(),
        puzzle.r(),
        puzzle.s(),
        (double) puzzle.r() / puzzle.s(),
        rating.orientations(),
        rating.comeApart().isPresent() ? rating.comeApart().getAsLong() : null,
        orNull(rating.effort()),
        orNull(rating.tries())
      };
    }
  }
}
