package polycubes.rating;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;

/**
 * Decides whether pieces packed in the cube come apart when pieces, or groups of them, slide along
 * the axes and never turn.
 *
 * <p>Taking pieces away never hinders the others. So the first split found is as good as any, and
 * each part can be judged as it lay in the cube. Most solutions fall to pulling out one piece after
 * another. What is left gets a search of every position that its pieces can be shifted to.
 */
final class Disassembly {
  private final int[] pieces;

  private Disassembly(int[] pieces) {
    this.pieces = pieces;
  }

  /** Whether the pieces with these masks, which fill the cube, come apart completely. */
  static boolean comesApart(int[] pieces) {
    return comesApart(pieces, (1 << pieces.length) - 1, Cube.FULL);
  }

  private static boolean comesApart(int[] pieces, int group, int cells) {
    int left = group;
    int filled = cells;
    for (int untried = left; untried != 0; ) {
      int index = Integer.numberOfTrailingZeros(untried);
      untried &= untried - 1;
      if (pullsOut(pieces[index], filled ^ pieces[index])) {
        filled ^= pieces[index];
        left ^= 1 << index;
        untried = left;
      }
    }
    return left == 0 || new Disassembly(pieces).splitsAndComesApart(left);
  }

  private static boolean pullsOut(int piece, int others) {
    for (int direction = 0; direction < Slide.DIRECTIONS; direction++) {
      if ((Slide.path(piece, direction) & others) == 0) {
        return true;
      }
    }
    return false;
  }

  private boolean splitsAndComesApart(int group) {
    int part = findSplit(group);
    return part != 0
        && comesApart(pieces, part, cells(part))
        && comesApart(pieces, group ^ part, cells(group ^ part));
  }

  /** Some of the group that can be freed from the rest, or 0. A position is each piece's offset. */
  private int findSplit(int group) {
    List<Cell> start = Collections.nCopies(pieces.length, Cell.ORIGIN);
    Set<List<Cell>> seen = new HashSet<>(List.of(start));
    Deque<List<Cell>> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      List<Cell> position = pending.remove();
      for (Cell step : Cell.STEPS) {
        for (int rest = group; rest != 0; rest &= rest - 1) {
          int moving = pushed(Integer.lowestOneBit(rest), group, position, step);
          if (moving == group) {
            continue;
          }
          if (slidesFree(moving, group ^ moving, position, step)) {
            return moving;
          }
          List<Cell> next = moved(moving, group, position, step);
          if (seen.add(next)) {
            pending.add(next);
          }
        }
      }
    }
    return 0;
  }

  /** The pieces that move when this one takes a step: itself, and all that it pushes. */
  private int pushed(int piece, int group, List<Cell> position, Cell step) {
    int moving = piece;
    for (int front = piece; front != 0; moving |= front) {
      front = hit(front, group & ~moving, position, step);
    }
    return moving;
  }

  private boolean slidesFree(int moving, int still, List<Cell> position, Cell step) {
    int spread = 0;
    for (Cell offset : position) {
      spread = Math.max(spread, Math.abs(along(offset, step)));
    }
    Cell shift = step;
    for (int distance = 1; distance < Cube.SIDE + 2 * spread; distance++) {
      if (hit(moving, still, position, shift) != 0) {
        return false;
      }
      shift = shift.plus(step);
    }
    return true;
  }

  /** The still pieces that the moving ones overlap after a shift. */
  private int hit(int moving, int still, List<Cell> position, Cell shift) {
    int hit = 0;
    for (int movers = moving; movers != 0; movers &= movers - 1) {
      int mover = Integer.numberOfTrailingZeros(movers);
      Cell place = position.get(mover).plus(shift);
      for (int others = still & ~hit; others != 0; others &= others - 1) {
        int other = Integer.numberOfTrailingZeros(others);
        if ((Slide.by(pieces[mover], place.minus(position.get(other))) & pieces[other]) != 0) {
          hit |= 1 << other;
        }
      }
    }
    return hit;
  }

  /** The position after a step, seen from the group's first piece, which so never moves. */
  private static List<Cell> moved(int moving, int group, List<Cell> position, Cell step) {
    boolean movesFirst = (moving & Integer.lowestOneBit(group)) != 0;
    List<Cell> next = new ArrayList<>(position);
    for (int rest = movesFirst ? group ^ moving : moving; rest != 0; rest &= rest - 1) {
      int index = Integer.numberOfTrailingZeros(rest);
      next.set(index, movesFirst ? next.get(index).minus(step) : next.get(index).plus(step));
    }
    return next;
  }

  private static int along(Cell offset, Cell step) {
    return offset.x() * step.x() + offset.y() * step.y() + offset.z() * step.z();
  }

  private int cells(int group) {
    int cells = 0;
    for (int rest = group; rest != 0; rest &= rest - 1) {
      cells |= pieces[Integer.numberOfTrailingZeros(rest)];
    }
    return cells;
  }
}
