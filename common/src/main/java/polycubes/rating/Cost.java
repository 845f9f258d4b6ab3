package polycubes.rating;

/**
 * What a node of the search tree costs a solver who tries its children in random order, in
 * placements, with the one that made the node.
 *
 * <p>A cost is one double. It is positive for a fruitful node, which has a solution below it, and
 * counts up to the first solution. It is negative for a fruitless node, and counts its whole tree.
 */
final class Cost {
  static final double SOLVED = 1;
  static final double DEAD_END = -1;

  private Cost() {}

  /**
   * The cost of a node from those of its children. With k fruitful children, each fruitless one
   * comes before them all with probability 1/(k+1), and each fruitful one is first with 1/k.
   *
   * @param wasted the sum of the fruitless children's costs, which is not positive
   * @param useful the sum of the fruitful children's costs
   */
  static double of(double wasted, double useful, int fruitful) {
    return fruitful == 0 ? wasted - 1 : 1 - wasted / (fruitful + 1) + useful / fruitful;
  }

  static boolean isFruitful(double cost) {
    return cost > 0;
  }

  /** The placements below a fruitful node. */
  static double below(double cost) {
    return cost - 1;
  }
}
