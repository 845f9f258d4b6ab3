package polycubes.rating;

/** The {@link Cost} of positions already searched, by empty region and pieces left. */
final class Memo {
  /** What {@link #get} returns for a new position. No cost is 0. */
  static final double UNKNOWN = 0;

  /** With fewer pieces, too few positions recur to pay for the look-ups. */
  private static final int FEWEST_PIECES = 7;

  private static final int FEWEST_LEFT = 3;
  private static final int FIRST_CAPACITY = 1 << 12;
  private static final int MOST_POSITIONS = 1 << 20;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private long[] keys = new long[FIRST_CAPACITY];
  private double[] costs = new double[FIRST_CAPACITY];
  private int size;

  /** Whether a position with these pieces left is worth remembering. */
  static boolean pays(Bag bag, int left) {
    return bag.count() >= FEWEST_PIECES && Integer.bitCount(left) >= FEWEST_LEFT;
  }

  static long key(int region, int left) {
    return ((long) left << Integer.SIZE) | region;
  }

  double get(long key) {
    return costs[slot(key)];
  }

  /**
   * Remembers a new position, and returns its cost.
   *
   * @throws TooMuchWork if the memo is full
   */
  double put(long key, double cost) {
    if (++size > MOST_POSITIONS) {
      throw new TooMuchWork();
    }
    if (2 * size > keys.length) {
      grow();
    }
    store(key, cost);
    return cost;
  }

  void clear() {
    if (size > 0) {
      allocate(FIRST_CAPACITY);
      size = 0;
    }
  }

  private void grow() {
    long[] oldKeys = keys;
    double[] oldCosts = costs;
    allocate(4 * keys.length);
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldKeys[i] != 0) {
        store(oldKeys[i], oldCosts[i]);
      }
    }
  }

  private void allocate(int capacity) {
    keys = new long[capacity];
    costs = new double[capacity];
  }

  private void store(long key, double cost) {
    int slot = slot(key);
    keys[slot] = key;
    costs[slot] = cost;
  }

  private int slot(long key) {
    int last = keys.length - 1;
    int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(last));
    while (keys[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & last;
    }
    return slot;
  }
}
