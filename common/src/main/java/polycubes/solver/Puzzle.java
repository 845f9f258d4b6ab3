package polycubes.solver;

import java.util.Collection;
import java.util.List;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;

/** Pieces to pack into a target. A piece that is used twice stands in the list twice. */
public record Puzzle(List<Shape> pieces, Shape target) {
  public Puzzle {
    pieces = List.copyOf(pieces);
  }

  /** These pieces in the 3×3×3 cube. */
  public static Puzzle inCube(Collection<Piece> pieces) {
    return new Puzzle(pieces.stream().sorted().map(Piece::shape).toList(), Cube.SHAPE);
  }
}
