package polycubes.census;

/**
 * The prefixes of one size, with estimates of what a range of them yields and costs. The estimates
 * are deterministic, take constant time, and add up over adjacent partitions.
 */
public final class Plan {
  /** Changes whenever a prefix number comes to mean other puzzles. */
  public static final int VERSION = 1;

  private static final double[] ROWS = {41, 3.9e5, 1.9e7, 1.2e8, 2.5e8, 2.8e8};

  private final int size;
  private final Prefixes prefixes;

  private Plan(int size) {
    this.size = size;
    prefixes = new Prefixes(size);
  }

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
    return rows(partition) * 1e-7;
  }

  /** The estimated number of puzzles. */
  public long rows(Partition partition) {
    double each = ROWS[Math.min(size - 4, 5)] / prefixes.count();
    return Math.round(each * partition.to()) - Math.round(each * partition.from());
  }
}
