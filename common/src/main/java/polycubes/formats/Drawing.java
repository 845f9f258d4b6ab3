package polycubes.formats;

import java.util.ArrayList;
import java.util.List;
import polycubes.InputException;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/** The cells of one shape as a reader meets them, under the name that messages call it by. */
final class Drawing {
  static final int MOST_CELLS = 4096;
  static final int LONGEST_SIDE = 200;

  private final String name;
  private final List<Cell> cells = new ArrayList<>();

  Drawing(String name) {
    this.name = name;
  }

  void add(Cell cell) {
    if (cells.size() == MOST_CELLS) {
      throw refusal("has more than the limit of " + MOST_CELLS + " cells");
    }
    cells.add(cell);
  }

  /** The shape, moved to the origin. It need not be connected. */
  Shape figure() {
    if (cells.isEmpty()) {
      throw refusal("has no cells");
    }
    Shape shape = Shape.of(cells).normalised();
    Cell extent = shape.extent();
    if (Math.max(extent.x(), Math.max(extent.y(), extent.z())) > LONGEST_SIDE) {
      throw refusal("is longer than the limit of " + LONGEST_SIDE + " cells");
    }
    return shape;
  }

  /** The shape, moved to the origin, which must be a polycube. */
  Shape piece() {
    Shape shape = figure();
    if (!shape.isConnected()) {
      throw refusal("is disconnected: its cells must join face to face");
    }
    return shape;
  }

  InputException refusal(String fault) {
    return new InputException(name + " " + fault);
  }
}
