package polycubes.design;

import java.util.Arrays;
import polycubes.geometry.Cell;
import polycubes.geometry.CellGraph;

/**
 * For each two pieces and each offset between them, how many of their cells then coincide. Giving
 * one cell to another piece changes two counts for each other cell, and after that any collision is
 * one look-up.
 *
 * <p>An offset is one int: x, y and z times their strides. No piece is taken further from another
 * than five times the target's extent, and the strides keep such offsets apart from real overlaps.
 *
 * <p>The table also notes where it was looked at. Many changes make or end no collision there, and
 * the search that looked need then not be run again.
 */
final class Overlaps {
  /** The owner of a cell that belongs to no piece. */
  static final int NOBODY = DesignSpec.MOST_PIECES;

  private static final int ROOM = 6;

  /** In a larger table, several counts share one note. That only costs some needless searches. */
  private static final int MOST_LOOKS = 1 << 20;

  /** By axis, the offset of one step. */
  final int[] strides;

  /** By axis, the target's length. */
  final int[] extent;

  /** A piece has fewer than 256 cells, so a count is never 0 by overflow. */
  private final byte[] counts;

  /** By two pieces, where their count for no offset is. */
  private final int[][] centres;

  /** By count, the period in which it was last looked at. */
  private final byte[] looks = new byte[MOST_LOOKS];

  private byte period = 2;

  /** By cell, its offset from the corner. */
  final int[] places;

  private final byte[] owners;

  /** By piece, the places of its cells in any order, and their number. */
  private final int[][] held;

  private final int[] sizes;

  /** The counts that one cell has just made or ended. */
  private final int[] crossed;

  Overlaps(CellGraph graph, int pieces) {
    assert pieces <= NOBODY;
    Cell size = graph.extent();
    extent = new int[] {size.x(), size.y(), size.z()};
    strides = new int[] {1, ROOM * size.x(), ROOM * ROOM * size.x() * size.y()};
    int volume = ROOM * size.z() * strides[2];
    int next = 0;
    centres = new int[pieces][pieces];
    for (int one = 0; one < pieces; one++) {
      for (int other = one + 1; other < pieces; other++) {
        next += volume;
        centres[one][other] = next;
        centres[other][one] = next;
      }
    }
    counts = new byte[next + volume];
    Cell corner = graph.container().target().min();
    places =
        graph.cells().stream()
            .map(c -> c.minus(corner))
            .mapToInt(c -> offset(c.x(), c.y(), c.z()))
            .toArray();
    owners = new byte[places.length];
    Arrays.fill(owners, (byte) NOBODY);
    held = new int[pieces][places.length];
    sizes = new int[pieces];
    crossed = new int[places.length];
  }

  int offset(int x, int y, int z) {
    return x * strides[0] + y * strides[1] + z * strides[2];
  }

  /** Where to look for a piece and a later one, plus the first's offset less the second's. */
  int centre(int piece, int later) {
    return centres[piece][later];
  }

  /** How many cells of the two pieces coincide there. */
  int count(int at) {
    return counts[at] & 0xFF;
  }

  /** 1 if the two pieces collide there, and otherwise 0. This counts as a look. */
  long collide(int at) {
    looks[at & (MOST_LOOKS - 1)] = period;
    return -(long) count(at) >>> 63;
  }

  /** Begins a new period. Only the looks of the one that ends, and those to come, then count. */
  void forgetEarlierLooks() {
    period++;
  }

  /** Returns whether that may have changed what some look saw. */
  boolean give(int cell, int to) {
    int from = owners[cell];
    if (from == to) {
      return false;
    }
    owners[cell] = (byte) to;
    int place = places[cell];
    boolean wasSeen = false;
    if (from != NOBODY) {
      int at = 0;
      while (held[from][at] != place) {
        at++;
      }
      held[from][at] = held[from][--sizes[from]];
      wasSeen = add(from, place, -1);
    }
    if (to != NOBODY) {
      held[to][sizes[to]++] = place;
      wasSeen |= add(to, place, 1);
    }
    return wasSeen;
  }

  /** Adds 1 or −1 to the count of a piece's cell with each cell of the other pieces. */
  private boolean add(int piece, int place, int change) {
    int crossings = 0;
    int last = change < 0 ? 1 : 0;
    for (int other = 0; other < held.length; other++) {
      int sign = Integer.signum(other - piece);
      int base = centres[piece][other] - sign * place;
      int[] theirs = held[other];
      for (int i = 0, size = sign == 0 ? 0 : sizes[other]; i < size; i++) {
        int at = base + sign * theirs[i];
        int count = count(at);
        counts[at] = (byte) (count + change);
        crossed[crossings] = at;
        crossings += ((count ^ last) - 1) >>> 31;
      }
    }
    boolean wasSeen = false;
    for (int i = 0; i < crossings; i++) {
      wasSeen |= ((period - looks[crossed[i] & (MOST_LOOKS - 1)]) & 0xFF) <= 1;
    }
    return wasSeen;
  }
}
