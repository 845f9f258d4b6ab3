package polycubes.mesh;

import java.util.List;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/** The surface of printable pieces: one closed, consistently wound shell for each. */
public record Mesh(List<Triangle> triangles) {
  public Mesh {
    triangles = List.copyOf(triangles);
  }

  /** A polycube as it lies, with the corner of its bounding box at the origin. */
  public static Mesh of(Shape piece, Sizes sizes) {
    return assembled(List.of(piece), sizes);
  }

  /** Polycubes in their places relative to each other, with their bounding box at the origin. */
  public static Mesh assembled(List<Shape> pieces, Sizes sizes) {
    Cell corner = Shape.of(pieces.stream().flatMap(piece -> piece.cells().stream()).toList()).min();
    List<Triangle> triangles =
        pieces.stream()
            .map(piece -> piece.translated(Cell.ORIGIN.minus(corner)))
            .flatMap(piece -> Surface.of(piece, sizes).stream())
            .toList();
    return new Mesh(triangles).moved(new Point(-sizes.inset(), -sizes.inset(), -sizes.inset()));
  }

  Mesh moved(Point offset) {
    return new Mesh(triangles.stream().map(triangle -> triangle.moved(offset)).toList());
  }
}
