package polycubes.rating;

/**
 * A list of cube masks, indexed to tell at once which of them lie inside a region.
 *
 * <p>Mask i is bit {@code i % 64} of word {@code i / 64}. The cells outside a region are cut into
 * four 7-bit slices. For each word and slice, a table gives the masks that avoid those cells, so
 * four look-ups give the masks that fit.
 */
final class FitTable {
  private static final int SLICE_BITS = 7;
  private static final int SLICE_VALUES = 1 << SLICE_BITS;
  private static final int SLICE = SLICE_VALUES - 1;
  private static final int SLICES = 4;

  private final int[] masks;
  private final long[] avoiding;

  /** Takes over the array, in which 0 marks a bit that is not used. */
  FitTable(int[] masks) {
    this.masks = masks;
    this.avoiding = new long[words() * SLICES * SLICE_VALUES];
    for (int word = 0; word < words(); word++) {
      index(word);
    }
  }

  static int word(int index) {
    return index / Long.SIZE;
  }

  static long bit(int index) {
    return 1L << (index % Long.SIZE);
  }

  /** The first index from {@code next} at which this many masks share a word, or begin one. */
  static int startOfGroup(int next, int count) {
    int used = next % Long.SIZE;
    return used == 0 || used + count <= Long.SIZE ? next : next - used + Long.SIZE;
  }

  int words() {
    return word(masks.length + Long.SIZE - 1);
  }

  /** The masks of this word that lie inside the region. */
  long inside(int region, int word) {
    int table = word * SLICES * SLICE_VALUES;
    int outside = ~region;
    return avoiding[table + (outside & SLICE)]
        & avoiding[table + SLICE_VALUES + ((outside >>> SLICE_BITS) & SLICE)]
        & avoiding[table + 2 * SLICE_VALUES + ((outside >>> (2 * SLICE_BITS)) & SLICE)]
        & avoiding[table + 3 * SLICE_VALUES + ((outside >>> (3 * SLICE_BITS)) & SLICE)];
  }

  /** The first of these masks of a word. */
  int first(long bits, int word) {
    return masks[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
  }

  private void index(int word) {
    long used = 0;
    long[] covering = new long[SLICES * SLICE_BITS];
    for (int i = word * Long.SIZE; i < masks.length && word(i) == word; i++) {
      used |= masks[i] == 0 ? 0 : bit(i);
      for (int cells = masks[i]; cells != 0; cells &= cells - 1) {
        covering[Integer.numberOfTrailingZeros(cells)] |= bit(i);
      }
    }
    for (int slice = 0; slice < SLICES; slice++) {
      int table = (word * SLICES + slice) * SLICE_VALUES;
      avoiding[table] = used;
      for (int cell = 0; cell < SLICE_BITS; cell++) {
        long free = ~covering[slice * SLICE_BITS + cell];
        for (int lower = 0; lower < 1 << cell; lower++) {
          avoiding[table + (1 << cell) + lower] = avoiding[table + lower] & free;
        }
      }
    }
  }
}
