package polycubes.design;

import java.util.Arrays;
import polycubes.search.LongMap;

/**
 * The shifts by which a dissection reaches its first split, kept so that it is quick to ask whether
 * a cell would stand in their way. Most random changes do, and only lock the pieces.
 */
final class ExitRoute {
  /** A move is its set of bodies, the offset of one step, and its number of steps. */
  static final int INTS_PER_MOVE = 3;

  /** A meeting is another body, the offset from it, and the move in which that first happens. */
  private static final int INTS_PER_MEETING = 3;

  private static final int RECENT = 1 << 10;

  private final int bodies;
  private final int[] places;

  /** By place, counted from the middle: the cell there, or −1. */
  private final short[] cells;

  private int[] moves = new int[0];

  /** By body, its meetings in the order of the moves. */
  private final int[][] meetings;

  private final int[] ends;

  /** Meetings that are listed already. One that is forgotten is only listed twice. */
  private final int[] recent = new int[RECENT];

  ExitRoute(Overlaps overlaps, int bodies) {
    this.bodies = bodies;
    places = overlaps.places;
    int[] extent = overlaps.extent;
    cells = new short[2 * overlaps.offset(4 * extent[0], 4 * extent[1], 4 * extent[2])];
    Arrays.fill(cells, (short) -1);
    for (int cell = 0; cell < places.length; cell++) {
      cells[cells.length / 2 + places[cell]] = (short) cell;
    }
    meetings = new int[bodies][16 * INTS_PER_MEETING];
    ends = new int[bodies];
  }

  /** The number of its moves. */
  int length() {
    return moves.length / INTS_PER_MOVE;
  }

  /** Becomes the route of these moves, as {@link LevelProbe#moves} gives them. */
  void follow(int[] next) {
    if (Arrays.equals(moves, next)) {
      return;
    }
    moves = next;
    Arrays.fill(ends, 0);
    Arrays.fill(recent, 0);
    int[] offsets = new int[bodies];
    for (int move = 0; move < length(); move++) {
      int set = moves[move * INTS_PER_MOVE];
      for (int step = moves[move * INTS_PER_MOVE + 2]; step > 0; step--) {
        for (int rest = set; rest != 0; rest &= rest - 1) {
          int mover = Integer.numberOfTrailingZeros(rest);
          offsets[mover] += moves[move * INTS_PER_MOVE + 1];
          for (int held = (1 << bodies) - 1 - set; held != 0; held &= held - 1) {
            int holder = Integer.numberOfTrailingZeros(held);
            meet(mover, holder, offsets[mover] - offsets[holder], move);
          }
        }
      }
    }
  }

  /** A cell that a piece would hit in one of the first few moves if it had this one, or −1. */
  int obstacle(MutableDissection work, int cell, int piece, int firstMoves) {
    int[] own = meetings[piece];
    int place = cells.length / 2 + places[cell];
    for (int at = 0; at < ends[piece] && own[at + 2] < firstMoves; at += INTS_PER_MEETING) {
      int there = cells[place + own[at + 1]];
      if (there >= 0 && work.owner(there) == own[at]) {
        return there;
      }
    }
    return -1;
  }

  private void meet(int one, int other, int offset, int move) {
    int key = one < other ? (offset * 8 + one) * 8 + other : (-offset * 8 + other) * 8 + one;
    int slot = (int) ((key * LongMap.GOLDEN_MULTIPLIER) >>> Integer.SIZE) & (RECENT - 1);
    if (offset != 0 && recent[slot] != key) {
      recent[slot] = key;
      list(one, other, offset, move);
      list(other, one, -offset, move);
    }
  }

  private void list(int body, int other, int offset, int move) {
    if (ends[body] == meetings[body].length) {
      meetings[body] = Arrays.copyOf(meetings[body], 2 * ends[body]);
    }
    meetings[body][ends[body]++] = other;
    meetings[body][ends[body]++] = offset;
    meetings[body][ends[body]++] = move;
  }
}
