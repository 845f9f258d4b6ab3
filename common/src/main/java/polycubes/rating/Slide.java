package polycubes.rating;

import polycubes.geometry.Cell;
import polycubes.geometry.Cube;

/** Moves {@link Cube} masks along the axes. Cells that leave the cube are dropped. */
final class Slide {
  /** Directions are indices of {@link Cell#STEPS}. */
  static final int DIRECTIONS = 6;

  /** By direction, the cells that are still in the cube after one step. */
  private static final int[] STAYING = new int[DIRECTIONS];

  /** By direction, how far one step moves a cell's bit. */
  private static final int[] DISTANCE = new int[DIRECTIONS];

  static {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      Cell step = Cell.STEPS.get(direction);
      DISTANCE[direction] = step.x() + Cube.SIDE * (step.y() + Cube.SIDE * step.z());
      for (int bit = 0; bit < Cube.CELLS; bit++) {
        STAYING[direction] |= Cube.SHAPE.contains(Cube.cell(bit).plus(step)) ? 1 << bit : 0;
      }
    }
  }

  private Slide() {}

  /** The cells that the mask passes through on its way out of the cube. */
  static int path(int mask, int direction) {
    int once = step(mask, direction);
    return once | step(once, direction);
  }

  static int by(int mask, Cell offset) {
    return along(along(along(mask, 0, offset.x()), 1, offset.y()), 2, offset.z());
  }

  private static int along(int mask, int axis, int distance) {
    int moved = mask;
    for (int i = Math.abs(distance); i > 0 && moved != 0; i--) {
      moved = step(moved, 2 * axis + (distance < 0 ? 1 : 0));
    }
    return moved;
  }

  private static int step(int mask, int direction) {
    return Integer.rotateLeft(mask & STAYING[direction], DISTANCE[direction]);
  }
}
