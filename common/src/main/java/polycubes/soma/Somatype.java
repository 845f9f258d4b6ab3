package polycubes.soma;

import java.util.List;
import java.util.function.Predicate;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;
import polycubes.geometry.Shape;

/**
 * The SOMATYPE of a cube, such as {@code RU5}: the deficient piece, the central piece if that is
 * another one, and the dexterity. Turning the cube does not change it.
 */
final class Somatype {
  private static final int CORNERS = 0b101_000_101__000_000_000__101_000_101;
  private static final Cell CENTRE = new Cell(1, 1, 1);
  private static final int CENTRE_MASK = 1 << (Cube.CELLS / 2);

  private Somatype() {}

  static String of(Assembly cube) {
    SomaPiece deficient = deficient(cube);
    SomaPiece central = cube.pieceAt(CENTRE_MASK);
    return deficient.name() + (central == deficient ? "" : central.name()) + dexterity(cube);
  }

  /** The pieces could cover nine corners between them, so exactly one falls short. */
  private static SomaPiece deficient(Assembly cube) {
    return SomaPiece.ALL.stream()
        .filter(piece -> Integer.bitCount(cube.mask(piece) & CORNERS) < mostCorners(piece))
        .findFirst()
        .orElseThrow();
  }

  private static int mostCorners(SomaPiece piece) {
    return piece == SomaPiece.Y || piece == SomaPiece.G ? 2 : 1;
  }

  /** An L turns left from its long arm into its foot, and a Z turns right from either end. */
  private static int dexterity(Assembly cube) {
    Shape b = Cube.shape(cube.mask(SomaPiece.B));
    Shape y = Cube.shape(cube.mask(SomaPiece.Y));
    Shape o = Cube.shape(cube.mask(SomaPiece.O));
    return (has(b, bend -> bend.turn() > 0 && isCorner(bend.to)) ? 1 : 0)
        + (has(y, bend -> bend.turn() > 0 && y.contains(bend.behind())) ? 2 : 0)
        + (has(o, bend -> bend.turn() < 0 && neighbours(o, bend.from).size() == 1) ? 4 : 0);
  }

  private static boolean has(Shape piece, Predicate<Bend> wanted) {
    for (Cell at : piece.cells()) {
      List<Cell> next = neighbours(piece, at);
      if (next.size() == 2
          && (wanted.test(new Bend(next.get(0), at, next.get(1)))
              || wanted.test(new Bend(next.get(1), at, next.get(0))))) {
        return true;
      }
    }
    return false;
  }

  private static List<Cell> neighbours(Shape piece, Cell cell) {
    return Cell.STEPS.stream().map(cell::plus).filter(piece::contains).toList();
  }

  private static boolean isCorner(Cell cell) {
    return cell.x() != 1 && cell.y() != 1 && cell.z() != 1;
  }

  /** A walk over three cells of a piece. */
  private record Bend(Cell from, Cell at, Cell to) {
    /** Seen from outside: 1 for left, −1 for right, 0 if straight or not in an outer face. */
    int turn() {
      Cell in = at.minus(from);
      Cell on = to.minus(at);
      Cell out = at.minus(CENTRE);
      return out.x() * (in.y() * on.z() - in.z() * on.y())
          + out.y() * (in.z() * on.x() - in.x() * on.z())
          + out.z() * (in.x() * on.y() - in.y() * on.x());
    }

    /** The cell one step before the walk starts. */
    Cell behind() {
      return from.plus(from.minus(at));
    }
  }
}
