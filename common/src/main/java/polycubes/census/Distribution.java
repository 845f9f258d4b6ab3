package polycubes.census;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts puzzles by r and s, in a hash table with linear probing. Each key, {@code r << 47 | s},
 * lies beside its count, and the key 0 marks a free place.
 */
final class Distribution {
  private static final int S_BITS = 47;
  private static final int R_BITS = Long.SIZE - 1 - S_BITS;
  private static final long GOLDEN_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private long[] table = new long[64];
  private int keys;

  void add(int r, long s, long puzzles) {
    if (r < 1 || r >= 1 << R_BITS || s < 1 || s >= 1L << S_BITS) {
      throw new IllegalArgumentException("no puzzle has r = " + r + " and s = " + s);
    }
    long key = (long) r << S_BITS | s;
    int at = find(key);
    if (table[at] == 0) {
      at = insert(key);
    }
    table[at + 1] = Math.addExact(table[at + 1], puzzles);
  }

  /** The counts, by r and then by s. */
  List<Count> sorted() {
    return taken().mapToLong(at -> table[at]).sorted().mapToObj(key -> count(find(key))).toList();
  }

  /** The counts in no order, which spares a total the sorting. */
  Stream<Count> unordered() {
    return taken().mapToObj(this::count);
  }

  /** Where the keys are. */
  private IntStream taken() {
    return IntStream.range(0, table.length / 2)
        .map(place -> 2 * place)
        .filter(at -> table[at] != 0);
  }

  private Count count(int at) {
    return new Count((int) (table[at] >>> S_BITS), table[at] & ((1L << S_BITS) - 1), table[at + 1]);
  }

  /** Where the key is, or the free place where it belongs. */
  private int find(long key) {
    int places = table.length - 2;
    int at = (int) ((key * GOLDEN_MULTIPLIER) >>> Long.numberOfLeadingZeros(places)) & places;
    while (table[at] != key && table[at] != 0) {
      at = (at + 2) & places;
    }
    return at;
  }

  private int insert(long key) {
    if (++keys > table.length / 4) {
      long[] old = table;
      table = new long[2 * old.length];
      for (int from = 0; from < old.length; from += 2) {
        if (old[from] != 0) {
          System.arraycopy(old, from, table, find(old[from]), 2);
        }
      }
    }
    int at = find(key);
    table[at] = key;
    return at;
  }
}
