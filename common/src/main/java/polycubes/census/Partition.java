package polycubes.census;

import java.io.Serializable;

/**
 * The puzzles whose largest piece has exactly {@code size} cells, and whose prefix is in {@code
 * [from, to)}. Each puzzle has one prefix. {@link Plan} says how many there are and what they cost.
 */
public record Partition(int size, int from, int to) implements Serializable {
  /** Smaller pieces have too few cells between them to fill the cube. */
  public static final int MIN_SIZE = 4;

  /** A puzzle has at least two pieces. */
  public static final int MAX_SIZE = 26;

  public Partition {
    checkSize(size);
    if (from < 0 || to < from) {
      throw new IllegalArgumentException("no prefixes run from " + from + " to " + to);
    }
  }

  boolean contains(int prefix) {
    return from <= prefix && prefix < to;
  }

  static void checkSize(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "the largest piece has " + MIN_SIZE + " to " + MAX_SIZE + " cells, not " + size);
    }
  }
}
