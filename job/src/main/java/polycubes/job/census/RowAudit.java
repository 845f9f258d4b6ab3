package polycubes.job.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Row;
import polycubes.InputException;
import polycubes.census.Summary;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;
import scala.Tuple2;

/** One task's check of its share of the {@code puzzles} table. */
final class RowAudit {
  private static final int MOST_FAULTS = 3;
  private static final int MOST_CACHED_PIECES = 100_000;

  private RowAudit() {}

  /**
   * Reads rows of the puzzle columns followed by {@code max_piece_size}. Returns their packed
   * summaries by size, and the first few rows whose columns do not follow from their pieces.
   */
  static Tuple2<byte[][], String[]> of(Iterator<Row> rows, int top) {
    Map<Integer, Summary> summaries = new TreeMap<>();
    Map<String, Traits> traits = new HashMap<>();
    List<String> faults = new ArrayList<>();
    while (rows.hasNext()) {
      Row row = rows.next();
      if (isConsistent(row, traits)) {
        summaries
            .computeIfAbsent(row.getInt(6), size -> new Summary(size, top))
            .add(row.getString(0), row.getInt(3), row.getLong(4));
      } else if (faults.size() < MOST_FAULTS) {
        faults.add("puzzles: the row " + row + " does not agree with its pieces");
      }
      if (traits.size() > MOST_CACHED_PIECES) {
        traits.clear();
      }
    }
    return new Tuple2<>(
        summaries.values().stream().map(Summary::toBytes).toArray(byte[][]::new),
        faults.toArray(String[]::new));
  }

  private static boolean isConsistent(Row row, Map<String, Traits> known) {
    if (row.anyNull()) {
      return false;
    }
    String[] ids = row.getString(0).split(" ", -1);
    int cells = 0;
    int r = 0;
    Piece first = null;
    Piece last = null;
    for (String id : ids) {
      Traits next;
      try {
        next = known.computeIfAbsent(id, Traits::of);
      } catch (InputException unknown) {
        return false;
      }
      if (last != null && last.compareTo(next.piece) >= 0) {
        return false;
      }
      first = first == null ? next.piece : first;
      last = next.piece;
      cells += last.size();
      r += next.placements;
    }
    return first != null
        && last != null
        && cells == Cube.CELLS
        && row.getInt(1) == ids.length
        && row.getInt(2) == first.size()
        && row.getInt(3) == r
        && row.getLong(4) > 0
        && row.getDouble(5) == (double) r / row.getLong(4)
        && row.getInt(6) == last.size();
  }

  private record Traits(Piece piece, int placements) {
    static Traits of(String id) {
      Piece piece = Piece.parse(id);
      return new Traits(piece, piece.placements().length);
    }
  }
}
