package polycubes.soma;

import java.util.Arrays;
import java.util.List;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

/**
 * The seven Soma pieces by their SOMAP colour letters, in the order of their Soma numbers. A set of
 * pieces is an {@code int} with a bit for each index.
 */
enum SomaPiece {
  B("3-002"),
  Y("4-002"),
  G("4-003"),
  O("4-004"),
  U("4-008"),
  R("4-007"),
  A("4-006");

  static final List<SomaPiece> ALL = List.of(values());

  private final String id;

  SomaPiece(String id) {
    this.id = id;
  }

  /** The letters of a set, in the order BYGOURA. */
  static String letters(int set) {
    StringBuilder letters = new StringBuilder();
    for (int rest = set; rest != 0; rest &= rest - 1) {
      letters.append(ALL.get(Integer.numberOfTrailingZeros(rest)).name());
    }
    return letters.toString();
  }

  @SuppressWarnings("EnumOrdinal") // The order is that of the Soma numbers, which never change.
  int index() {
    return ordinal();
  }

  int number() {
    return index() + 1;
  }

  Piece piece() {
    return Piece.parse(id);
  }

  /** Whether the cells of a {@link Cube} mask have this piece's shape. */
  boolean hasShape(int mask) {
    return Arrays.binarySearch(piece().placements(), mask) >= 0;
  }

  SomaPiece mirror() {
    return switch (this) {
      case U -> R;
      case R -> U;
      default -> this;
    };
  }
}
