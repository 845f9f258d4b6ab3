package polycubes.job.census;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import polycubes.census.Partition;
import polycubes.census.Plan;
import polycubes.census.PuzzleCursor;
import polycubes.census.Summary;
import polycubes.job.spark.RowSource;

/**
 * The work of a Spark task: solve one partition completely, and summarise it on the way. It adds
 * the partition's estimated cost to {@code progress} as it goes.
 */
record PartitionSolver(int top, boolean withRows, DoubleAccumulator progress)
    implements Serializable {
  static final StructType PUZZLE_COLUMNS =
      new StructType()
          .add("pieces", DataTypes.StringType, false)
          .add("piece_count", DataTypes.IntegerType, false)
          .add("min_piece_size", DataTypes.IntegerType, false)
          .add("r", DataTypes.IntegerType, false)
          .add("s", DataTypes.LongType, false)
          .add("difficulty", DataTypes.DoubleType, false);

  private static final int ROWS_PER_REPORT = 1 << 14;

  Solved summarise(Partition partition) {
    Pass pass = new Pass(partition);
    while (pass.next()) {
      // Each step adds a puzzle to the summary.
    }
    return pass.finish();
  }

  /** The partition's rows. After the last of them, its summary goes to {@code solved}. */
  RowSource rows(Partition partition, CollectionAccumulator<Solved> solved) {
    return () -> {
      Pass pass = new Pass(partition);
      return row -> {
        if (pass.next()) {
          pass.write(row);
          return true;
        }
        solved.add(pass.finish());
        return false;
      };
    };
  }

  private static double threadCpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  private final class Pass {
    private final double start = threadCpuSeconds();
    private final Partition partition;
    private final double cost;
    private final long expectedRows;
    private final PuzzleCursor puzzle;
    private final Summary summary;
    private final byte[] key = new byte[PuzzleCursor.MAX_KEY_LENGTH];
    private long rows;
    private double reported;

    Pass(Partition partition) {
      this.partition = partition;
      cost = Workload.cost(partition, withRows);
      expectedRows = Plan.of(partition.size()).rows(partition);
      puzzle = PuzzleCursor.over(partition);
      summary = new Summary(partition.size(), top);
    }

    boolean next() {
      if (!puzzle.next()) {
        return false;
      }
      summary.add(puzzle);
      if (++rows % ROWS_PER_REPORT == 0) {
        report(Math.min(1, (double) rows / expectedRows));
      }
      return true;
    }

    void write(InternalRow row) {
      row.update(0, UTF8String.fromBytes(key, 0, puzzle.writeKey(key)));
      row.setInt(1, puzzle.pieceCount());
      row.setInt(2, puzzle.minPieceSize());
      row.setInt(3, puzzle.r());
      row.setLong(4, puzzle.s());
      row.setDouble(5, (double) puzzle.r() / puzzle.s());
    }

    Solved finish() {
      report(1);
      return Solved.of(partition, threadCpuSeconds() - start, summary);
    }

    private void report(double fraction) {
      if (TaskContext.get().isInterrupted()) {
        throw new TaskKilledException();
      }
      progress.add(cost * (fraction - reported));
      reported = fraction;
    }
  }
}
