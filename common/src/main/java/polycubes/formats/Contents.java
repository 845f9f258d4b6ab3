package polycubes.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polycubes.InputException;
import polycubes.geometry.Shape;

/**
 * What a reader has found so far: pieces, and perhaps a target. The pieces are connected, and
 * together have at most {@link Drawing#MOST_CELLS} cells.
 */
final class Contents {
  private final List<Shape> pieces = new ArrayList<>();
  private int cells;
  private @Nullable Shape target;

  List<Shape> pieces() {
    return List.copyOf(pieces);
  }

  @Nullable Shape target() {
    return target;
  }

  void add(Shape piece, int copies) {
    if (cells + (long) copies * piece.size() > Drawing.MOST_CELLS) {
      throw new InputException(
          "the pieces have more than the limit of " + Drawing.MOST_CELLS + " cells in all");
    }
    cells += copies * piece.size();
    pieces.addAll(Collections.nCopies(copies, piece));
  }

  void setTarget(Shape shape) {
    if (target != null && !target.equals(shape)) {
      throw new InputException("two different targets are given, and a puzzle has one");
    }
    target = shape;
  }
}
