package polycubes.mesh;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/**
 * Finds air that a printed piece would seal in. Air passes between empty cells that share so much
 * as a corner, because the filled cells around that corner are inset or bevelled.
 */
final class Cavities {
  private static final List<Cell> AROUND =
      Shape.box(3, 3, 3).translated(new Cell(-1, -1, -1)).cells();

  private Cavities() {}

  /** Whether the empty cells that touch the polycube fall into more than one group. */
  static boolean anyIn(Shape piece) {
    Set<Cell> air = new HashSet<>();
    piece.cells().forEach(cell -> AROUND.stream().map(cell::plus).forEach(air::add));
    piece.cells().forEach(air::remove);
    Cell outside = piece.cells().get(0).minus(new Cell(1, 0, 0));
    Deque<Cell> pending = new ArrayDeque<>(List.of(outside));
    while (!pending.isEmpty()) {
      AROUND.stream().map(pending.pop()::plus).filter(air::remove).forEach(pending::push);
    }
    return !air.isEmpty();
  }
}
