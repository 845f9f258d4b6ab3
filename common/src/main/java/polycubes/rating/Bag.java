package polycubes.rating;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import polycubes.geometry.Piece;

/**
 * The pieces of one puzzle, largest first, with identical ones side by side. A set of them is a
 * mask of their indices. Searches take the first of identical pieces, so equal sets have one mask.
 */
final class Bag {
  private final Placements[] pieces;

  /** The pieces that are the same as the one before. */
  private final int repeats;

  /** By piece, all those of its size. */
  private final int[] sameSize;

  Bag(List<Piece> given, Function<Piece, Placements> tables) {
    Piece[] sorted = given.toArray(new Piece[0]);
    Arrays.sort(sorted, Comparator.reverseOrder());
    pieces = new Placements[sorted.length];
    sameSize = new int[sorted.length];
    int repeated = 0;
    for (int i = 0; i < sorted.length; i++) {
      pieces[i] = tables.apply(sorted[i]);
      repeated |= i > 0 && sorted[i].equals(sorted[i - 1]) ? 1 << i : 0;
      for (int j = 0; j < sorted.length; j++) {
        sameSize[i] |= sorted[j].size() == sorted[i].size() ? 1 << j : 0;
      }
    }
    repeats = repeated;
  }

  int count() {
    return pieces.length;
  }

  int all() {
    return (1 << pieces.length) - 1;
  }

  /** The first piece of a set. */
  Placements first(int set) {
    return pieces[Integer.numberOfTrailingZeros(set)];
  }

  /** One piece of each shape in the set. */
  int shapes(int set) {
    return set & ~((set << 1) & repeats);
  }

  /** One piece of each of the largest shapes in the set. */
  int largestShapes(int set) {
    return shapes(set) & sameSize[Integer.numberOfTrailingZeros(set)];
  }

  /** How many copies there are of the bag's first piece. */
  int copiesOfFirst() {
    return Integer.numberOfTrailingZeros(~(repeats | 1));
  }

  /** Bit n is set if some of the set's pieces have n cells together. */
  int volumes(int set) {
    int volumes = 1;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      volumes |= volumes << first(rest).size();
    }
    return volumes;
  }
}
