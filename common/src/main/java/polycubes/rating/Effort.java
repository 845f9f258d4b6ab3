package polycubes.rating;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import polycubes.geometry.Cube;

/**
 * The solver who always fills the first empty cell in layer order, tries the placements that fit in
 * random order, and backtracks.
 *
 * <p>A node's cost counts placements, with the one that made the node. It is positive for a
 * fruitful node, which has a solution below it, and is then the expected count up to the first
 * solution. It is negative for a fruitless node, and then counts the whole subtree.
 */
final class Effort {
  private static final double SOLVED = 1;
  private static final int MOST_POSITIONS = 1_000_000;

  /** With fewer pieces, or fewer left, too few positions recur to pay for the look-ups. */
  private static final int MEMO_FROM_PIECES = 8;

  private static final int MEMO_FROM_LEFT = 4;

  private final Bag bag;
  private final Map<Long, Double> memo = new HashMap<>();
  private final Budget budget = new Budget(MOST_POSITIONS);

  private Effort(Bag bag) {
    this.bag = bag;
  }

  /** The expected placements, or nothing if there is no solution. */
  static OptionalDouble of(Bag bag) {
    double cost = new Effort(bag).search(Cube.FULL, bag.all());
    return cost > 0 ? OptionalDouble.of(cost - 1) : OptionalDouble.empty();
  }

  private double cost(int region, int left) {
    if (left == 0) {
      return SOLVED;
    }
    return bag.count() >= MEMO_FROM_PIECES && Integer.bitCount(left) >= MEMO_FROM_LEFT
        ? remembered(region, left)
        : search(region, left);
  }

  private double remembered(int region, int left) {
    Long position = Bag.position(region, left);
    Double cost = memo.get(position);
    if (cost == null) {
      budget.step();
      cost = search(region, left);
      memo.put(position, cost);
    }
    return cost;
  }

  /**
   * With k fruitful children, a fruitless one comes before them all with probability 1/(k+1), and
   * each fruitful one is the first of them with probability 1/k.
   */
  private double search(int region, int left) {
    int cell = Integer.numberOfTrailingZeros(region);
    double wasted = 0;
    double useful = 0;
    int fruitful = 0;
    for (int shapes = bag.shapes(left); shapes != 0; shapes &= shapes - 1) {
      Placements piece = bag.first(shapes);
      int others = left ^ Integer.lowestOneBit(shapes);
      for (long fits = piece.covering(region, cell); fits != 0; fits &= fits - 1) {
        double child = cost(region ^ piece.first(fits, piece.wordAt(cell)), others);
        if (child > 0) {
          useful += child;
          fruitful++;
        } else {
          wasted -= child;
        }
      }
    }
    return fruitful == 0 ? -(1 + wasted) : 1 + wasted / (fruitful + 1) + useful / fruitful;
  }
}
