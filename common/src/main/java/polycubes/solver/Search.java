package polycubes.solver;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Knuth's Algorithm X on bit sets, for one thread. It always branches on the item that the fewest
 * live options cover.
 *
 * <p>An option is live while all its items are still needed. Only an item needed exactly once is
 * branched on, so copies of a piece are never told apart. Each depth has its own live set and list
 * of items, which leaves nothing to undo but {@code need}.
 */
final class Search {
  /** A matrix is narrowed when that makes it this many times narrower... */
  private static final int NARROWING = 4;

  /** ...and at least this many pieces are left to repay the copy. */
  private static final int NARROWING_PIECES = 5;

  private static final int DEAD_END = -1;

  private final Cover cover;
  private final Matrix full;
  private final Pivots pivots;
  private final int[] need;
  private final int[] packing;
  private final long[][] liveAt;
  private final int[][] itemsAt;
  private final Matrix[] narrowedAt;

  Search(Cover cover, Matrix full, Pivots pivots) {
    this.cover = cover;
    this.full = full;
    this.pivots = pivots;
    need = new int[cover.itemCount()];
    packing = new int[cover.pieceCount()];
    liveAt = new long[packing.length + 1][full.words()];
    itemsAt = new int[packing.length + 1][need.length];
    narrowedAt = new Matrix[packing.length];
    Arrays.setAll(narrowedAt, depth -> new Matrix(cover));
  }

  /** The options that the search tries next after these, which are not yet a packing. */
  int[] choices(int[] prefix) {
    enter(prefix);
    long[] live = liveAt[prefix.length];
    int item = scarcest(full, live, itemsAt[prefix.length], need.length);
    IntStream.Builder choices = IntStream.builder();
    for (int word = 0; item != DEAD_END && word < full.words(); word++) {
      for (long rest = live[word] & full.word(item, word); rest != 0; rest &= rest - 1) {
        choices.add(Matrix.firstRow(word, rest));
      }
    }
    return choices.build().toArray();
  }

  /**
   * Offers each packing that starts with these options, in an array that is then reused.
   *
   * @return false if the visitor stopped the search by returning false, or the thread was
   *     interrupted
   */
  boolean run(int[] prefix, Predicate<int[]> visitor) {
    enter(prefix);
    return visit(prefix.length, full, need.length, visitor);
  }

  private void enter(int[] prefix) {
    long[] live = liveAt[prefix.length];
    full.selectAll(live);
    for (int option : pivots.ruledOut(prefix)) {
      live[Matrix.wordOf(option)] &= ~(1L << option);
    }
    for (int item = 0; item < need.length; item++) {
      need[item] = cover.demand(item);
      itemsAt[prefix.length][item] = item;
    }
    for (int depth = 0; depth < prefix.length; depth++) {
      place(depth, prefix[depth], full, live);
    }
  }

  private boolean visit(int depth, Matrix wide, int itemCount, Predicate<int[]> visitor) {
    if (depth == packing.length) {
      return visitor.test(packing);
    }
    long[] live = liveAt[depth];
    int item = scarcest(wide, live, itemsAt[depth], itemCount);
    if (item == DEAD_END) {
      return true;
    }
    int needed = copyNeeded(itemsAt[depth], itemCount, itemsAt[depth + 1]);
    Matrix matrix = narrowed(depth, wide);
    long[] next = liveAt[depth + 1];
    for (int word = 0; word < matrix.words(); word++) {
      for (long rest = live[word] & matrix.word(item, word); rest != 0; rest &= rest - 1) {
        int option = matrix.option(Matrix.firstRow(word, rest));
        System.arraycopy(live, 0, next, 0, matrix.words());
        place(depth, option, matrix, next);
        if (!visit(depth + 1, matrix, needed, visitor)) {
          return false;
        }
        lift(option);
      }
    }
    return !Thread.currentThread().isInterrupted();
  }

  /**
   * The item to branch on. An item that nothing covers moves to the front of the list, since it is
   * likely to end the next sibling too.
   */
  private int scarcest(Matrix matrix, long[] live, int[] items, int itemCount) {
    int scarcest = DEAD_END;
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < itemCount; i++) {
      int item = items[i];
      if (need[item] != 1) {
        continue;
      }
      int count = matrix.count(live, item);
      if (count == 0) {
        items[i] = items[0];
        items[0] = item;
        return DEAD_END;
      }
      scarcest = count < fewest ? item : scarcest;
      fewest = Math.min(fewest, count);
    }
    return scarcest;
  }

  private int copyNeeded(int[] items, int itemCount, int[] into) {
    int needed = 0;
    for (int i = 0; i < itemCount; i++) {
      into[needed] = items[i];
      needed += Integer.signum(need[items[i]]);
    }
    return needed;
  }

  /** The matrix to go on with. If it is a new one, this depth's live set is renumbered for it. */
  private Matrix narrowed(int depth, Matrix wide) {
    if (wide.words() < NARROWING || packing.length - depth < NARROWING_PIECES) {
      return wide;
    }
    long[] live = liveAt[depth];
    int rows = 0;
    for (int word = 0; word < wide.words(); word++) {
      rows += Long.bitCount(live[word]);
    }
    if (Matrix.wordsFor(rows) * NARROWING > wide.words()) {
      return wide;
    }
    Matrix narrow = narrowedAt[depth];
    narrow.narrow(wide, live, rows);
    narrow.selectAll(live);
    return narrow;
  }

  private void place(int depth, int option, Matrix matrix, long[] live) {
    packing[depth] = option;
    for (int item : cover.items(option)) {
      if (--need[item] == 0) {
        matrix.remove(live, item);
      }
    }
  }

  private void lift(int option) {
    for (int item : cover.items(option)) {
      need[item]++;
    }
  }
}
