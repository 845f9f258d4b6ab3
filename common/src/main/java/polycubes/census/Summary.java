package polycubes.census;

import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import polycubes.geometry.Rotation;

/**
 * What the census keeps about puzzles with one size of largest piece: how many have each r and s,
 * and the hardest and the easiest. The totals follow from the former.
 *
 * <p>The result does not depend on the order of adding and merging, provided that each puzzle comes
 * once. A summary is not thread-safe. A total that overflows throws {@link ArithmeticException}.
 */
public final class Summary {
  private final int size;
  private final int top;
  private final Distribution distribution = new Distribution();
  private final TopList hardest;
  private final TopList easiest;

  /** An empty summary whose top lists hold up to {@code top} puzzles each. */
  public Summary(int size, int top) {
    Partition.checkSize(size);
    if (top < 0) {
      throw new IllegalArgumentException("a top list cannot hold " + top + " puzzles");
    }
    this.size = size;
    this.top = top;
    hardest = new TopList(top, ScoredPuzzle.HARDEST_FIRST);
    easiest = new TopList(top, ScoredPuzzle.EASIEST_FIRST);
  }

  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws IllegalArgumentException if the bytes are damaged or of another version
   */
  public static Summary fromBytes(byte[] bytes) {
    return SummaryFormat.read(bytes);
  }

  /** Adds the puzzle that the cursor stands on. */
  public void add(PuzzleCursor cursor) {
    int r = cursor.r();
    long s = cursor.s();
    distribution.add(r, s, 1);
    if (mayBeListed(r, s)) {
      offer(new ScoredPuzzle(cursor.key(), r, s));
    }
  }

  /**
   * Adds one puzzle.
   *
   * @throws IllegalArgumentException if r or s is below 1, or far beyond those of any puzzle
   */
  public void add(String key, int r, long s) {
    distribution.add(r, s, 1);
    if (mayBeListed(r, s)) {
      offer(new ScoredPuzzle(key, r, s));
    }
  }

  /** Adds the puzzles of another summary with the same size and length of top lists. */
  public void merge(Summary other) {
    if (other.size != size || other.top != top) {
      throw new IllegalArgumentException("cannot merge " + other + " into " + this);
    }
    include(other.distribution(), other.hardest(), other.easiest());
  }

  /** The size of the largest piece. */
  public int size() {
    return size;
  }

  /** The most puzzles that a top list holds. */
  public int top() {
    return top;
  }

  public long puzzles() {
    return sum(count -> 1);
  }

  /** The puzzles with s = 24, which is what one solution without symmetry gives. */
  public long uniqueSolution() {
    return sum(count -> count.s() == Rotation.COUNT ? 1 : 0);
  }

  public long sumS() {
    return sum(Count::s);
  }

  public long sumR() {
    return sum(Count::r);
  }

  /** The highest r/s, or 0 if there is no puzzle. */
  public double maxDifficulty() {
    return distribution.unordered().mapToDouble(c -> (double) c.r() / c.s()).max().orElse(0);
  }

  /** The number of puzzles for each r and s that occur, sorted by r and then by s. */
  public List<Count> distribution() {
    return distribution.sorted();
  }

  /** The top list in the order of {@link ScoredPuzzle#HARDEST_FIRST}. */
  public List<ScoredPuzzle> hardest() {
    return hardest.sorted();
  }

  /** The top list in the order of {@link ScoredPuzzle#EASIEST_FIRST}. */
  public List<ScoredPuzzle> easiest() {
    return easiest.sorted();
  }

  /** A compact form with a version and a checksum. Equal summaries give equal bytes. */
  public byte[] toBytes() {
    return SummaryFormat.write(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Summary that
        && size == that.size
        && top == that.top
        && distribution().equals(that.distribution())
        && hardest().equals(that.hardest())
        && easiest().equals(that.easiest());
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, top, distribution());
  }

  @Override
  public String toString() {
    return "Summary[size=" + size + ", top=" + top + ", puzzles=" + puzzles() + "]";
  }

  void include(List<Count> counts, List<ScoredPuzzle> hard, List<ScoredPuzzle> easy) {
    counts.forEach(count -> distribution.add(count.r(), count.s(), count.puzzles()));
    hard.forEach(hardest::offer);
    easy.forEach(easiest::offer);
  }

  /** Whether these counts could earn a place on a list, which is when the key is worth building. */
  private boolean mayBeListed(int r, long s) {
    ScoredPuzzle hard = hardest.bar();
    ScoredPuzzle easy = easiest.bar();
    if (hard == null || easy == null) {
      return top > 0;
    }
    return s >= easy.s() || hard.compareDifficulty(r, s) <= 0;
  }

  private void offer(ScoredPuzzle puzzle) {
    hardest.offer(puzzle);
    easiest.offer(puzzle);
  }

  private long sum(ToLongFunction<Count> perPuzzle) {
    return distribution
        .unordered()
        .mapToLong(count -> Math.multiplyExact(perPuzzle.applyAsLong(count), count.puzzles()))
        .reduce(0, Math::addExact);
  }
}
