package polycubes.solver;

import java.util.Arrays;

/**
 * Some of a cover's options as rows of a bit matrix, stored by column: for each item, the set of
 * rows that cover it. A set of rows is a {@code long[]} of {@link #words} words.
 *
 * <p>The search copies the rows that are still live into ever narrower matrices, so that near the
 * leaves, where nearly all its time goes, a column is a word or two.
 */
final class Matrix {
  private final Cover cover;
  private int[] options = {};
  private long[] columns = {};
  private int rows;
  private int words;

  Matrix(Cover cover) {
    this.cover = cover;
  }

  /** The matrix of all options, in which each option is its own row. */
  static Matrix full(Cover cover) {
    Matrix matrix = new Matrix(cover);
    matrix.clear(cover.optionCount());
    for (int option = 0; option < cover.optionCount(); option++) {
      matrix.add(option);
    }
    return matrix;
  }

  static int wordsFor(int rows) {
    return (rows + Long.SIZE - 1) / Long.SIZE;
  }

  static int wordOf(int row) {
    return row >>> 6;
  }

  /** The first row in what is left of a word. */
  static int firstRow(int word, long rest) {
    return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
  }

  int words() {
    return words;
  }

  int option(int row) {
    return options[row];
  }

  long word(int item, int word) {
    return columns[item * words + word];
  }

  /** Becomes the matrix of the {@code count} live rows of a wider one, in the same order. */
  void narrow(Matrix wider, long[] live, int count) {
    clear(count);
    for (int word = 0; word < wider.words; word++) {
      for (long rest = live[word]; rest != 0; rest &= rest - 1) {
        add(wider.options[firstRow(word, rest)]);
      }
    }
  }

  /** Makes {@code live} the set of all rows. */
  void selectAll(long[] live) {
    Arrays.fill(live, 0, words, -1L);
    if (rows % Long.SIZE != 0) {
      live[words - 1] = (1L << rows) - 1;
    }
  }

  /** How many live rows cover the item. */
  int count(long[] live, int item) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(live[word] & columns[item * words + word]);
    }
    return count;
  }

  /** Takes the rows that cover the item out of the live ones. */
  void remove(long[] live, int item) {
    for (int word = 0; word < words; word++) {
      live[word] &= ~columns[item * words + word];
    }
  }

  private void clear(int capacity) {
    rows = 0;
    words = wordsFor(capacity);
    int size = cover.itemCount() * words;
    if (columns.length < size) {
      columns = new long[size];
      options = new int[words * Long.SIZE];
    } else {
      Arrays.fill(columns, 0, size, 0);
    }
  }

  private void add(int option) {
    for (int item : cover.items(option)) {
      columns[item * words + wordOf(rows)] |= 1L << rows;
    }
    options[rows++] = option;
  }
}
