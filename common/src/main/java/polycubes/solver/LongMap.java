package polycubes.solver;

/**
 * A hash table from keys other than 0 to counts. Each key stands next to its value, so that a
 * look-up is one cache miss. Probing is linear, and the table is at most half full.
 */
final class LongMap {
  static final long ABSENT = -1;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private long[] table = new long[1 << 8];
  private int size;

  int size() {
    return size;
  }

  long get(long key) {
    int slot = slot(key);
    return table[slot] == key ? table[slot + 1] : ABSENT;
  }

  /** Adds a key that is absent. */
  void add(long key, long value) {
    if (4 * ++size > table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      for (int slot = 0; slot < old.length; slot += 2) {
        if (old[slot] != 0) {
          write(old[slot], old[slot + 1]);
        }
      }
    }
    write(key, value);
  }

  private void write(long key, long value) {
    int slot = slot(key);
    table[slot] = key;
    table[slot + 1] = value;
  }

  private int slot(long key) {
    int evenSlots = table.length - 2;
    int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(evenSlots)) & evenSlots;
    while (table[slot] != 0 && table[slot] != key) {
      slot = (slot + 2) & evenSlots;
    }
    return slot;
  }
}
