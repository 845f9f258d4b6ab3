package polycubes.rating;

import polycubes.geometry.Cube;

/**
 * The solver who picks one of the largest shapes left, at random, and tries it wherever it fits.
 *
 * <p>They take a piece back at once if it cuts off a hole whose volume no choice of the other
 * pieces adds up to. For the very first piece they try only places that differ by more than a turn
 * of the whole cube. No rule names a direction, so a region costs the same however it is turned.
 */
final class Tries {
  private final Bag bag;
  private final Memo memo;

  private Tries(Bag bag, Memo memo) {
    this.bag = bag;
    this.memo = memo;
  }

  /** The {@link Cost} of the empty cube. */
  static double of(Bag bag, Memo memo) {
    memo.clear();
    return new Tries(bag, memo).search(Cube.FULL, bag.all());
  }

  private double cost(int region, int left) {
    if (left == 0) {
      return Cost.SOLVED;
    }
    // The first test only saves time: where nothing fits, a hole makes no difference.
    if (!anyFits(region, bag.largestShapes(left)) || hasUnfillableHole(region, left)) {
      return Cost.DEAD_END;
    }
    if (!Memo.pays(bag, left)) {
      return search(region, left);
    }
    long key = Memo.key(Cube.leastRotation(region), left);
    double known = memo.get(key);
    return known != Memo.UNKNOWN ? known : memo.put(key, search(region, left));
  }

  /** Whichever shape is picked, the node is fruitful or it is not, so the costs share a sign. */
  private double search(int region, int left) {
    int choices = bag.largestShapes(left);
    double sum = 0;
    for (int shapes = choices; shapes != 0; shapes &= shapes - 1) {
      sum += costWith(bag.first(shapes), region, left ^ Integer.lowestOneBit(shapes));
    }
    return sum / Integer.bitCount(choices);
  }

  private double costWith(Placements piece, int region, int others) {
    double wasted = 0;
    double useful = 0;
    int fruitful = 0;
    for (int word = 0; word < piece.words(); word++) {
      long fits = region == Cube.FULL ? piece.upToRotation(word) : piece.inside(region, word);
      for (; fits != 0; fits &= fits - 1) {
        double child = cost(region ^ piece.first(fits, word), others);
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

  private boolean anyFits(int region, int shapes) {
    long fits = 0;
    for (int rest = shapes; rest != 0; rest &= rest - 1) {
      Placements piece = bag.first(rest);
      for (int word = 0; word < piece.words(); word++) {
        fits |= piece.inside(region, word);
      }
    }
    return fits != 0;
  }

  private boolean hasUnfillableHole(int region, int left) {
    int volumes = bag.volumes(left);
    for (int rest = region; rest != 0; ) {
      int hole = Cube.lowestComponent(rest);
      if (((volumes >>> Integer.bitCount(hole)) & 1) == 0) {
        return true;
      }
      rest ^= hole;
    }
    return false;
  }
}
