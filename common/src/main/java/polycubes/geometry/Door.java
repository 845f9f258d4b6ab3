package polycubes.geometry;

import polycubes.Experimental;
import polycubes.InputException;
import polycubes.Remedy;
import polycubes.Setting;

/**
 * A gap at the top front left corner of the walls around a box.
 *
 * @param width how many of the box's cells it uncovers along x
 * @param depth the same along y
 * @param drop how many cells it goes down the sides, which is 0 for a gap in the lid alone
 */
@Experimental
public record Door(int width, int depth, int drop) {
  public Door {
    if (width < 1 || depth < 1 || drop < 0) {
      throw new InputException("a door is at least 1 cell wide and 1 cell deep");
    }
  }

  /** Reads {@code 2x2}, a corner of the lid, or {@code 2x2x1}, which also goes down the sides. */
  public static Door parse(String text) {
    return Box.parse(text, 0)
        .map(sides -> new Door(sides.width(), sides.depth(), sides.height()))
        .orElseThrow(
            () -> new InputException("'" + text + "' is not a door size such as 2x2 or 2x2x1"));
  }

  /**
   * The box as it lies, inside walls one cell thick that have this door. It must {@link
   * Container#lookingFull look full}.
   *
   * @throws InputException if the shape is no box, or the door is larger than the walls
   */
  public Container into(Shape box) {
    Container closed = closed(box);
    Cell size = box.extent();
    if (width > size.x() + 1 || depth > size.y() + 1 || drop > size.z()) {
      throw new InputException(
          "the door %s is too large for the %sx%sx%s box, where %sx%sx%s leaves only the floor"
              .formatted(this, size.x(), size.y(), size.z(), size.x() + 1, size.y() + 1, size.z()),
          Remedy.lower(Setting.DOOR));
    }
    Cell corner = box.min();
    return closed
        .withWalls(closed.walls().stream().filter(at -> !removes(at.minus(corner), size)).toList())
        .lookingFull();
  }

  /** The box inside walls that have no door yet. */
  public static Container closed(Shape box) {
    if (!box.isBox()) {
      throw new InputException(
          "a door goes with a box, and this target is a figure",
          Remedy.add(Setting.BOX, ""),
          Remedy.of("draw the figure's walls under '# wall: W'"));
    }
    Cell size = box.extent();
    Shape outer =
        Shape.box(size.x() + 2, size.y() + 2, size.z() + 2)
            .translated(box.min().minus(new Cell(1, 1, 1)));
    return Container.of(box)
        .withWalls(outer.cells().stream().filter(cell -> !box.contains(cell)).toList())
        .lookingFull();
  }

  private boolean removes(Cell wall, Cell size) {
    return wall.x() < width && wall.y() < depth && wall.z() >= size.z() - drop;
  }

  /** Its size as {@link #parse} reads it. */
  @Override
  public String toString() {
    return width + "x" + depth + (drop == 0 ? "" : "x" + drop);
  }
}
