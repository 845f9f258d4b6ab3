package polycubes.census;

import java.nio.charset.StandardCharsets;
import polycubes.geometry.Cube;

/**
 * The puzzles of a partition, one at a time and always in the same order, each with its complete
 * count of solutions. The accessors describe the puzzle that {@link #next} last moved to.
 *
 * <p>A cursor belongs to one thread, and any number may run at once. It allocates nothing per
 * puzzle, and its memory does not grow with the partition.
 *
 * <p>A puzzle is a leaf of the {@link Trie} and a <em>tail</em>: a set of smaller pieces that the
 * {@link Memo} lists for the regions which the leaf leaves empty.
 */
public final class PuzzleCursor {
  /** The room that {@link #writeKey} needs. */
  public static final int MAX_KEY_LENGTH = 64;

  private final int size;
  private final Trie trie;
  private final Tally tails = new Tally();
  private final KeyWriter ownKeys = new KeyWriter(false);
  private final KeyWriter mirroredKeys = new KeyWriter(true);
  private PieceSets sets = PieceSets.of(0);
  private int tailCount;

  /** Tails of lower rank make a puzzle that stands for its mirror image too, which comes next. */
  private int mirroredBelow;

  private int position;
  private boolean mirrored;

  private PuzzleCursor(Partition partition) {
    size = partition.size();
    trie = new Trie(partition);
  }

  /**
   * A cursor that stands before the partition's first puzzle.
   *
   * @throws IllegalArgumentException if the partition reaches past the last prefix of its size
   */
  public static PuzzleCursor over(Partition partition) {
    return new PuzzleCursor(partition);
  }

  /** Builds the tables that cursors of this size share, which otherwise happens on first use. */
  public static void prepare(int size) {
    Partition.checkSize(size);
    int room = Cube.CELLS - size;
    Memo.of(Math.min(room, PieceSets.MAX_CELLS));
    for (int each = 1; each <= size; each++) {
      if (each <= room || each == size) {
        Pieces.ofSize(each);
        Ids.prepare(each);
      }
    }
  }

  /** Moves to the next puzzle, and returns whether there is one. */
  public boolean next() {
    mirrored = !mirrored && tails.rank(position) < mirroredBelow;
    return mirrored || ++position < tailCount || nextLeaf();
  }

  public int pieceCount() {
    return trie.depth() + tail().length;
  }

  public int minPieceSize() {
    int[] tail = tail();
    return Pieces.size(tail.length == 0 ? trie.last() : tail[0]);
  }

  public int maxPieceSize() {
    return size;
  }

  /** The placements of the puzzle's pieces in the empty cube. */
  public int r() {
    return trie.placements() + sets.placements(tails.rank(position));
  }

  /** The puzzle's oriented solutions. */
  public long s() {
    return tails.count(position);
  }

  /**
   * Writes {@link #key} in ASCII and returns its length. The array must hold {@link
   * #MAX_KEY_LENGTH} bytes, and those after the key may change too.
   */
  public int writeKey(byte[] into) {
    KeyWriter keys = mirrored ? mirroredKeys : ownKeys;
    if (!keys.hasPath()) {
      for (int depth = 1; depth <= trie.depth(); depth++) {
        keys.addToPath(trie.piece(depth));
      }
    }
    return keys.write(tail(), into);
  }

  /** The ids of the puzzle's pieces, ascending and joined by single spaces. */
  public String key() {
    byte[] key = new byte[MAX_KEY_LENGTH];
    return new String(key, 0, writeKey(key), StandardCharsets.US_ASCII);
  }

  private int[] tail() {
    return sets.members(tails.rank(position));
  }

  /** Moves to the first tail of the next leaf that has any. */
  private boolean nextLeaf() {
    position = 0;
    tailCount = 0;
    while (tailCount == 0 && trie.nextLeaf()) {
      sets = PieceSets.of(trie.cellsLeft());
      int limit = sets.below(trie.last());
      Memo.of(trie.cellsLeft()).addTilings(trie.frontier(), limit, tails);
      tailCount = tails.drain(limit);
    }
    // The walk ends with an empty path, which lacks nothing.
    mirroredBelow = trie.lacking() == Trie.NO_PIECE ? 0 : sets.below(trie.lacking());
    ownKeys.clearPath();
    mirroredKeys.clearPath();
    return tailCount > 0;
  }
}
