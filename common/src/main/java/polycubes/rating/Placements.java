package polycubes.rating;

import java.util.Arrays;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

/**
 * One piece's placements in the cube, indexed to tell at once which of them lie inside a region.
 *
 * <p>Each placement is one bit of a few 64-bit words, and those with the same lowest cell share a
 * word. A region is cut into four 7-bit slices. For each word and slice, a table gives the
 * placements that need no cell which the slice lacks, so four look-ups give those that fit.
 */
final class Placements {
  private static final int SLICE_BITS = 7;
  private static final int SLICE_VALUES = 1 << SLICE_BITS;
  private static final int SLICE = SLICE_VALUES - 1;
  private static final int SLICES = 4;

  private final int size;
  private final int orientations;
  private final Piece mirror;
  private final long[] upToRotation;
  private final int[] wordAt = new int[Cube.CELLS];
  private final long[] startingAt = new long[Cube.CELLS];
  private final int[] masks;
  private final long[] allowed;

  Placements(Piece piece) {
    size = piece.size();
    orientations = piece.shape().orientations().size();
    mirror = piece.mirror();
    masks = pack(piece.placements());
    upToRotation = new long[words()];
    allowed = new long[words() * SLICES * SLICE_VALUES];
    for (int slot = 0; slot < masks.length; slot++) {
      if (masks[slot] != 0) {
        allow(slot);
        if (masks[slot] == Cube.leastRotation(masks[slot])) {
          upToRotation[slot / Long.SIZE] |= 1L << (slot % Long.SIZE);
        }
      }
    }
  }

  int size() {
    return size;
  }

  int orientations() {
    return orientations;
  }

  Piece mirror() {
    return mirror;
  }

  /** The placements of this word that are the least among their turns with the whole cube. */
  long upToRotation(int word) {
    return upToRotation[word];
  }

  int words() {
    return masks.length / Long.SIZE;
  }

  /** The placements of this word that lie inside the region. */
  long inside(int region, int word) {
    int table = word * SLICES * SLICE_VALUES;
    return allowed[table + (region & SLICE)]
        & allowed[table + SLICE_VALUES + ((region >>> SLICE_BITS) & SLICE)]
        & allowed[table + 2 * SLICE_VALUES + ((region >>> (2 * SLICE_BITS)) & SLICE)]
        & allowed[table + 3 * SLICE_VALUES + (region >>> (3 * SLICE_BITS))];
  }

  /** The word that holds the placements whose lowest cell this is. */
  int wordAt(int cell) {
    return wordAt[cell];
  }

  /** The placements inside the region that cover its lowest cell, in {@link #wordAt} that cell. */
  long covering(int region, int lowestCell) {
    return inside(region, wordAt[lowestCell]) & startingAt[lowestCell];
  }

  /** The cells of the first of these placements. */
  int first(long placements, int word) {
    return masks[word * Long.SIZE + Long.numberOfTrailingZeros(placements)];
  }

  /** Gives each placement its bit, and returns the masks by bit, with 0 for a bit not used. */
  private int[] pack(int[] all) {
    int[] slots = new int[Cube.CELLS * Long.SIZE];
    int next = 0;
    for (int cell = 0; cell < Cube.CELLS; cell++) {
      int lowest = 1 << cell;
      int[] group = Arrays.stream(all).filter(m -> Integer.lowestOneBit(m) == lowest).toArray();
      if (next % Long.SIZE + group.length > Long.SIZE) {
        next = wholeWords(next);
      }
      for (int mask : group) {
        wordAt[cell] = next / Long.SIZE;
        startingAt[cell] |= 1L << (next % Long.SIZE);
        slots[next++] = mask;
      }
    }
    return Arrays.copyOf(slots, Math.max(Long.SIZE, wholeWords(next)));
  }

  private void allow(int slot) {
    for (int slice = 0; slice < SLICES; slice++) {
      int table = (slot / Long.SIZE * SLICES + slice) * SLICE_VALUES;
      int needed = (masks[slot] >>> (slice * SLICE_BITS)) & SLICE;
      for (int superset = needed; superset <= SLICE; superset = (superset + 1) | needed) {
        allowed[table + superset] |= 1L << (slot % Long.SIZE);
      }
    }
  }

  private static int wholeWords(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE * Long.SIZE;
  }
}
