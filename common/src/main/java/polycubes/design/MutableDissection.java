package polycubes.design;

import static polycubes.design.Overlaps.NOBODY;

import polycubes.geometry.Cell;

/**
 * A dissection that the search changes in place. Its pieces stay connected, and a few changes can
 * be undone.
 */
final class MutableDissection {
  private final int[][] neighbours;
  private final byte[] owners;
  private final int[] sizes = new int[NOBODY + 1];
  private final int[] changed;
  private final byte[] before;
  private int changes;

  private final int[] queue;
  private final long[] visits;
  private long visit;

  /** By search of {@link #canSpare}: the search that it has met and joined, or else itself. */
  private final int[] joined = new int[Cell.STEPS.size()];

  /** By search that has joined no other, its cells in the queue. */
  private final int[] queued = new int[joined.length];

  MutableDissection(Sites sites, byte[] start) {
    neighbours = sites.neighbours;
    changed = new int[start.length + Mutator.MOST_CHANGES];
    before = new byte[changed.length];
    owners = start.clone();
    queue = new int[owners.length];
    visits = new long[owners.length];
    for (byte owner : owners) {
      sizes[owner]++;
    }
  }

  byte[] owners() {
    return owners.clone();
  }

  int owner(int cell) {
    return owners[cell];
  }

  int size(int piece) {
    return sizes[piece];
  }

  /** Gives a cell to a piece beside it or to nobody, unless that would cut its own piece in two. */
  boolean give(int cell, int to) {
    int from = owners[cell];
    if (from == to || (from != NOBODY && !canSpare(cell))) {
      return false;
    }
    put(cell, to);
    return true;
  }

  /** Gives a cell to any owner. The caller sees to it that each stays connected. */
  void put(int cell, int to) {
    if (owners[cell] != to) {
      changed[changes] = cell;
      before[changes++] = owners[cell];
      set(cell, to);
    }
  }

  boolean isConnected(int owner) {
    long reached = ++visit;
    int tail = 0;
    for (int cell = 0; cell < owners.length && tail == 0; cell++) {
      if (owners[cell] == owner) {
        visits[cell] = reached;
        queue[tail++] = cell;
      }
    }
    for (int head = 0; head < tail; head++) {
      for (int next : neighbours[queue[head]]) {
        if (owners[next] == owner && visits[next] != reached) {
          visits[next] = reached;
          queue[tail++] = next;
        }
      }
    }
    return tail == sizes[owner];
  }

  /**
   * Brings the overlaps up to date with the changes since the last {@link #keep}, and returns
   * whether that may have changed what some look at them saw.
   */
  boolean show(Overlaps overlaps) {
    boolean wasSeen = false;
    for (int i = 0; i < changes; i++) {
      wasSeen |= overlaps.give(changed[i], owners[changed[i]]);
    }
    return wasSeen;
  }

  void keep() {
    changes = 0;
  }

  /** Takes back the changes since the last {@link #keep}, which {@link #show} still knows. */
  void undo() {
    for (int i = changes - 1; i >= 0; i--) {
      set(changed[i], before[i]);
    }
  }

  private void set(int cell, int owner) {
    sizes[owners[cell]]--;
    sizes[owner]++;
    owners[cell] = (byte) owner;
  }

  /**
   * Whether the cell's neighbours in its piece can still reach each other without it. A search sets
   * out from each, so the answer comes as soon as they have all met or the smallest part is
   * covered.
   */
  private boolean canSpare(int cell) {
    int piece = owners[cell];
    long first = visit + 1;
    int tail = 0;
    for (int next : neighbours[cell]) {
      if (owners[next] == piece) {
        visits[next] = ++visit;
        joined[tail] = tail;
        queued[tail] = 1;
        queue[tail++] = next;
      }
    }
    int parts = tail;
    for (int head = 0; parts > 1; head++) {
      int search = leader(visits[queue[head]] - first);
      for (int next : neighbours[queue[head]]) {
        if (owners[next] != piece || next == cell) {
          continue;
        }
        if (visits[next] < first) {
          visits[next] = first + search;
          queue[tail++] = next;
          queued[search]++;
        } else if (leader(visits[next] - first) != search) {
          int met = leader(visits[next] - first);
          joined[met] = search;
          queued[search] += queued[met];
          parts--;
        }
      }
      if (--queued[search] == 0) {
        break;
      }
    }
    return parts == 1;
  }

  private int leader(long search) {
    int leader = (int) search;
    while (joined[leader] != leader) {
      leader = joined[leader];
    }
    return leader;
  }
}
