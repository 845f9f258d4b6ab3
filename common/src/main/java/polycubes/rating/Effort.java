package polycubes.rating;

import polycubes.geometry.Cube;

/** The solver who always fills the first empty cell in layer order, with any piece that fits. */
final class Effort {
  private final Bag bag;
  private final Memo memo;

  private Effort(Bag bag, Memo memo) {
    this.bag = bag;
    this.memo = memo;
  }

  /** The {@link Cost} of the empty cube. */
  static double of(Bag bag, Memo memo) {
    memo.clear();
    return new Effort(bag, memo).search(Cube.FULL, bag.all());
  }

  private double cost(int region, int left) {
    if (left == 0) {
      return Cost.SOLVED;
    }
    if (!Memo.pays(bag, left)) {
      return search(region, left);
    }
    long key = Memo.key(region, left);
    double known = memo.get(key);
    return known != Memo.UNKNOWN ? known : memo.put(key, search(region, left));
  }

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
        if (Cost.isFruitful(child)) {
          useful += child;
          fruitful++;
        } else {
          wasted += child;
        }
      }
    }
    return Cost.of(wasted, useful, fruitful);
  }
}
