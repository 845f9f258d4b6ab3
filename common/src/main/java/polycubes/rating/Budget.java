package polycubes.rating;

/** A limit on the steps of one search, so that a set is given up on every machine or on none. */
final class Budget {
  /** The search has used all its steps. */
  static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private int left;

  Budget(int steps) {
    left = steps;
  }

  void step() {
    if (--left < 0) {
      throw new Spent();
    }
  }
}
