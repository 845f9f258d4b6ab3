package polycubes.census;

/**
 * Counters by the rank of a piece set. Reading them back, in order of rank, also clears them. A
 * bitset of the counters in use keeps that cheap when they are few.
 */
final class Tally {
  /** More than any rank. */
  static final int RANKS = 1 << 14;

  private static final int WORD_BITS = 6;

  private final long[] counts = new long[RANKS];
  private final long[] used = new long[RANKS >>> WORD_BITS];
  private int words;
  private int word;
  private long unread;
  private int rank;
  private long count;

  void add(int rank, int amount) {
    counts[rank] += amount;
    used[rank >>> WORD_BITS] |= 1L << rank;
  }

  /** Starts reading. Every rank that was added to must be below the limit. */
  void readBelow(int limit) {
    words = (limit + Long.SIZE - 1) >>> WORD_BITS;
    word = -1;
  }

  /** Moves to the next rank that was added to, if there is one. */
  boolean next() {
    while (unread == 0) {
      if (word + 1 >= words) {
        return false;
      }
      unread = used[++word];
      used[word] = 0;
    }
    rank = word << WORD_BITS | Long.numberOfTrailingZeros(unread);
    unread &= unread - 1;
    count = counts[rank];
    counts[rank] = 0;
    return true;
  }

  int rank() {
    return rank;
  }

  long count() {
    return count;
  }
}
