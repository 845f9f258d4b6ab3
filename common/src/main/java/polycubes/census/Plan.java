package polycubes.census;

import polycubes.geometry.Cube;

/**
 * The prefixes of one size, with estimates of what a range of them yields and costs. The estimates
 * are deterministic, take constant time, and add up over adjacent partitions.
 *
 * <p>Rough totals for each size are shared out among the largest pieces by a fitted model. It is
 * poor for one prefix and good for a long range. No result depends on it.
 */
public final class Plan {
  /** Changes whenever a prefix number comes to mean other puzzles. */
  public static final int VERSION = 1;

  /** By size from 4, to two digits. */
  private static final double[] ROWS = {
    41, 3.9e5, 1.9e7, 1.2e8, 2.4e8, 2.9e8, 2.6e8, 1.9e8, 1.2e8, 6.9e7, 3.4e7, 1.4e7, 5.3e6, 1.7e6,
    4.5e5, 1.2e5, 2.8e4, 6.9e3, 890, 180, 62, 3, 4
  };

  /** By size from 4: measured CPU-seconds, with a summary and without the shared tables. */
  private static final double[] SECONDS = {
    0.15, 1.1, 2.8, 14, 25, 29, 22, 12, 7, 4.7, 2.7, 1.3, 0.57, 0.23, 0.06, 0.02, 0.01, 0.01, 0.01,
    0.01, 0.01, 0.01, 0.01
  };

  /** A region yields this many times more for each face that two of its cells share. */
  private static final double GAIN_PER_CONTACT = 1.5;

  private final int size;
  private final Prefixes prefixes;

  /** By top: the weight of all tops before it. */
  private final double[] weightBefore;

  private Plan(int size) {
    this.size = size;
    prefixes = new Prefixes(size);
    weightBefore = new double[prefixes.tops() + 1];
    for (int top = 0; top < prefixes.tops(); top++) {
      weightBefore[top + 1] = weightBefore[top] + weight(prefixes.largestPiece(top));
    }
  }

  /** The plan for puzzles whose largest piece has this size, from 4 to 26. */
  public static Plan of(int size) {
    Partition.checkSize(size);
    return new Plan(size);
  }

  /** Every puzzle of this size. */
  public Partition whole() {
    return new Partition(size, 0, prefixes.count());
  }

  /** Estimated CPU-seconds on a 2.6 GHz core, once the shared tables are built. */
  public double seconds(Partition partition) {
    prefixes.check(partition);
    double share = shareBefore(partition.to()) - shareBefore(partition.from());
    return SECONDS[size - Partition.MIN_SIZE] * share;
  }

  /** The estimated number of puzzles. */
  public long rows(Partition partition) {
    prefixes.check(partition);
    double all = ROWS[size - Partition.MIN_SIZE];
    return Math.round(all * shareBefore(partition.to()))
        - Math.round(all * shareBefore(partition.from()));
  }

  private double shareBefore(int prefix) {
    int top = prefix / prefixes.slices();
    int slice = prefix % prefixes.slices();
    double weight = weightBefore[top];
    if (slice > 0) {
      weight += (weightBefore[top + 1] - weight) * slice / prefixes.slices();
    }
    return weight / weightBefore[prefixes.tops()];
  }

  private double weight(int piece) {
    Frontier frontier = new Frontier();
    frontier.viewAround(piece);
    double room = 0;
    for (int i = frontier.from(); i < frontier.to(); i++) {
      room += StrictMath.pow(GAIN_PER_CONTACT, Cube.contacts(Frontier.region(frontier.items()[i])));
    }
    int hands = Pieces.mirror(piece) == piece ? 1 : 2;
    // A later piece has more partners of its own size, which small pieces depend on most.
    double lateness = (double) Pieces.family(piece) / prefixes.tops();
    return room * hands * (1 + lateness * (size <= 6 ? 6 : 1));
  }
}
