package polycubes.design;

import java.io.Serializable;
import java.util.Comparator;

/**
 * One line of annealing, between two of its turns.
 *
 * @param cells the sketch of its best dissection, or empty if it is yet to start
 * @param peak that one's merit. Until it meets the spec this is negative, by how far off it is
 * @param score the highest score that the chain has had at that merit
 * @param turns how many turns its {@link ChainPool} has given it
 */
public record Chain(String cells, int peak, double score, int turns) implements Serializable {
  static final Chain FRESH = new Chain("", -1, 0, 0);

  static final Comparator<Chain> BEST_FIRST =
      Comparator.comparingInt(Chain::peak).thenComparingDouble(Chain::score).reversed();

  boolean isFresh() {
    return cells.isEmpty();
  }

  Chain withTurns(int count) {
    return new Chain(cells, peak, score, count);
  }
}
