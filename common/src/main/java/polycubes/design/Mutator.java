package polycubes.design;

import static polycubes.design.Overlaps.NOBODY;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes small random changes to a dissection, most of which leave the first part of its {@link
 * ExitRoute} open.
 */
final class Mutator {
  private static final int MOST_CELLS_AT_ONCE = 6;

  /** The cells of the target that one change may touch. */
  static final int MOST_CHANGES = MOST_CELLS_AT_ONCE + 1;

  private static final double DOOR_MOVES = 0.1;

  /** For each hole of a fixed number, the share of changes that move one. */
  private static final double HOLE_MOVES = 0.15;

  /** Where the number of holes is free, the chance that a piece's cell is given to nobody. */
  private static final double EMPTYING = 0.3;

  /** After each cell that changes hands, the chance that another does. */
  private static final double ONE_MORE = 0.25;

  private static final double ONE_MORE_WITH_HOLES = 0.5;

  /** The share of changes that may block the route anywhere. The others spare its beginning. */
  private static final double RECKLESS = 0.15;

  /** After each move at the route's end that may be blocked, the chance that another may. */
  private static final double ONE_MOVE_MORE = 0.93;

  /** Of the changes that spare some moves, the share that make room for a cell in their way. */
  private static final double PUSHING = 0.5;

  private static final int TRIES = 8;

  private final Sites sites;
  private final DesignSpec spec;
  private final ExitRoute route;
  private final @Nullable Doors doors;
  private final SplittableRandom random;

  // Of the change that is being made.
  private int movesSpared;
  private boolean holesMayChange;

  Mutator(Sites sites, ExitRoute route, SplittableRandom random) {
    this.sites = sites;
    this.route = route;
    this.random = random;
    spec = sites.spec;
    doors = spec.template().doorArea() > 0 ? new Doors(sites) : null;
  }

  /** Moves a door, a hole or a few cells. If it returns false, the caller undoes what it did. */
  boolean change(MutableDissection work) {
    if (doors != null && random.nextDouble() < DOOR_MOVES) {
      return doors.change(work, random);
    }
    movesSpared = random.nextDouble() < RECKLESS ? 0 : route.length();
    while (movesSpared > 0 && random.nextDouble() < ONE_MOVE_MORE) {
      movesSpared--;
    }
    int holes = holes(work);
    holesMayChange = holes != spec.holes().orElse(-1);
    if (movesSpared > 0 && random.nextDouble() < PUSHING) {
      return pushIn(work) && (doors == null || doors.looksFull(work));
    }
    boolean movesHole = !holesMayChange && random.nextDouble() < Math.min(0.5, HOLE_MOVES * holes);
    int first = movesHole ? moveHole(work) : passOnAny(work, -1);
    if (first < 0) {
      return false;
    }
    double oneMore = holesMayChange ? ONE_MORE_WITH_HOLES : ONE_MORE;
    for (int cells = 1; cells < MOST_CELLS_AT_ONCE && random.nextDouble() < oneMore; cells++) {
      passOnAny(work, first);
    }
    return doors == null || doors.looksFull(work);
  }

  /** By how many cells the pieces are too small or too large, and the holes too few or too many. */
  int misfit(MutableDissection work) {
    int cells = spec.holes().isPresent() ? Math.abs(holes(work) - spec.holes().getAsInt()) : 0;
    for (int piece = 0; piece < spec.pieces(); piece++) {
      int size = work.size(piece);
      cells += Math.max(0, Math.max(spec.minSize() - size, size - spec.maxSize()));
    }
    return cells;
  }

  int holes(MutableDissection work) {
    int holes = sites.target.length;
    for (int piece = 0; piece < spec.pieces(); piece++) {
      holes -= work.size(piece);
    }
    return holes;
  }

  /** Returns the hole's new place, or −1. */
  private int moveHole(MutableDissection work) {
    int at = random.nextInt(sites.target.length);
    while (work.owner(sites.target[at]) != NOBODY) {
      at = (at + 1) % sites.target.length;
    }
    int site = anyOf(sites.holeSites);
    return work.give(site, NOBODY) && giveToNeighbour(work, sites.target[at]) ? site : -1;
  }

  /**
   * Gives some cell another owner, and returns it, or −1. Half of the cells after a change's first
   * are near that one, where the two can act together.
   */
  private int passOnAny(MutableDissection work, int first) {
    for (int tries = 0; tries < TRIES && sites.free.length > 0; tries++) {
      int cell = first >= 0 && random.nextBoolean() ? near(first) : anyOf(sites.free);
      if (passOn(work, cell)) {
        return cell;
      }
    }
    return -1;
  }

  private boolean passOn(MutableDissection work, int cell) {
    if (sites.isWall(cell)) {
      return false;
    }
    if (work.owner(cell) == NOBODY) {
      return holesMayChange && giveToNeighbour(work, cell);
    }
    if (holesMayChange && random.nextDouble() < EMPTYING) {
      return sites.allows(cell, NOBODY) && work.give(cell, NOBODY);
    }
    return giveToNeighbour(work, cell);
  }

  private boolean giveToNeighbour(MutableDissection work, int cell) {
    int owner = work.owner(cell);
    int[] beside = sites.neighbours[cell];
    int at = random.nextInt(beside.length);
    for (int left = beside.length; left > 0; left--) {
      at = at == 0 ? beside.length - 1 : at - 1;
      int other = work.owner(beside[at]);
      if (other != owner && other < spec.pieces() && sites.allows(cell, other)) {
        if (route.obstacle(work, cell, other, movesSpared) < 0) {
          return work.give(cell, other);
        }
      }
    }
    return false;
  }

  /** Gives a piece a cell that blocks the route, and passes on the cells that it would hit. */
  private boolean pushIn(MutableDissection work) {
    for (int tries = 0; tries < TRIES && sites.free.length > 0; tries++) {
      int cell = anyOf(sites.free);
      int piece = work.owner(anyOf(sites.neighbours[cell]));
      if (piece < spec.pieces()
          && piece != work.owner(cell)
          && (holesMayChange || work.owner(cell) != NOBODY)
          && sites.allows(cell, piece)
          && route.obstacle(work, cell, piece, movesSpared) >= 0
          && work.give(cell, piece)) {
        return clearWayFor(work, cell);
      }
    }
    return false;
  }

  private boolean clearWayFor(MutableDissection work, int cell) {
    for (int cells = 1; cells < MOST_CELLS_AT_ONCE; cells++) {
      int obstacle = route.obstacle(work, cell, work.owner(cell), movesSpared);
      if (obstacle < 0) {
        return true;
      }
      if (!passOn(work, obstacle)) {
        return false;
      }
    }
    return false;
  }

  private int near(int cell) {
    int next = anyOf(sites.neighbours[cell]);
    return random.nextBoolean() ? next : anyOf(sites.neighbours[next]);
  }

  private int anyOf(int[] cells) {
    return cells[random.nextInt(cells.length)];
  }
}
