package polycubes.design;

import java.util.SplittableRandom;
import polycubes.search.LongMap;

/**
 * The level of a dissection that changes a cell at a time, hundreds of thousands of times a second.
 * It is the disassembler's search, cut down to eight pieces and fed from {@link Overlaps}. It only
 * steers the annealing: what is published has its figures from the disassembler itself.
 *
 * <p>A set of pieces is a byte. Who pushes whom is a long, with such a set for each piece.
 */
final class LevelProbe {
  /** The level of pieces that never part, or that wander too far or too long to follow. */
  static final int LOCKED = 0;

  private static final int MOST_POSITIONS = 4096;

  /** Locked pieces are near a level if they have so many positions, and so few cells in the way. */
  private static final int FEWEST_POSITIONS = 3;

  private static final int MOST_COLLISIONS = 3;

  private static final int SETS = 1 << DesignSpec.MOST_PIECES;
  private static final int WIDTH = DesignSpec.MOST_PIECES;
  private static final long FIRST_OF_EACH = 0x0101010101010101L;
  private static final long EACH_ITSELF = 0x8040201008040201L;

  private final Overlaps overlaps;

  /** From the middle, by offset: whether it is within twice the target's extent. */
  private final boolean[] near;

  /** By set, what one unit of offset adds to a position's hash. */
  private final long[] weights = new long[SETS];

  /** By a position's hash, the number of the last search that met it. */
  private final LongMap seen = new LongMap();

  private long search;
  private final int[] offsets = new int[(MOST_POSITIONS + 1) * WIDTH];
  private final int[] depths = new int[MOST_POSITIONS + 1];
  private final long[] hashes = new long[MOST_POSITIONS + 1];

  /** By position, the one before it, and the set, step and distance of the move between them. */
  private final int[] arrivals = new int[(MOST_POSITIONS + 1) * 4];

  private final int[] movable = new int[SETS];
  private final int[] contacts = new int[WIDTH * WIDTH / 4];
  private final int[] signs = new int[contacts.length];
  private int part;
  private int collisions;
  private int last;
  private int positions;
  private int exits;
  private int leaving;
  private boolean lost;

  LevelProbe(Overlaps overlaps) {
    this.overlaps = overlaps;
    int[] extent = overlaps.extent;
    near = new boolean[2 * overlaps.offset(5 * extent[0], 5 * extent[1], 5 * extent[2])];
    for (int x = -2 * extent[0]; x <= 2 * extent[0]; x++) {
      for (int y = -2 * extent[1]; y <= 2 * extent[1]; y++) {
        for (int z = -2 * extent[2]; z <= 2 * extent[2]; z++) {
          near[near.length / 2 + overlaps.offset(x, y, z)] = true;
        }
      }
    }
    SplittableRandom random = new SplittableRandom(0);
    for (int set = 1; set < SETS; set++) {
      int rest = set & (set - 1);
      weights[set] = rest == 0 ? random.nextLong() : weights[rest] + weights[set - rest];
    }
  }

  /** The fewest moves until a set of two or more pieces falls in two, or {@link #LOCKED}. */
  int level(int pieces) {
    part = pieces;
    positions = 1;
    exits = 0;
    lost = false;
    collisions = 0;
    if (seen.size() > MOST_POSITIONS) {
      seen.clear();
    }
    seen.put(0, ++search);
    for (int position = 0; position < positions && !lost; position++) {
      expand(position);
      if (exits > 0) {
        last = position;
        return depths[position] + 1;
      }
    }
    return LOCKED;
  }

  /**
   * After a {@link #level} that was locked: the level if one piece could leave through a few cells
   * that are in its way. Of such ways out it takes the best, by its level less a cost for each of
   * those {@link #collisions}, and it gives {@link #LOCKED} if none is better than {@code least}.
   */
  int nearLevel(double cost, double least) {
    if (lost || positions < FEWEST_POSITIONS) {
      return LOCKED;
    }
    double best = least;
    int level = LOCKED;
    for (int position = positions - 1;
        position >= 0 && depths[position] + 1 - cost > best;
        position--) {
      for (int rest = part; rest != 0; rest &= rest - 1) {
        int most = (int) Math.min(MOST_COLLISIONS, (depths[position] + 1 - best) / cost);
        int fewest = fewestInTheWay(rest & -rest, position, most);
        if (fewest <= most && depths[position] + 1 - cost * fewest > best) {
          level = depths[position] + 1;
          best = level - cost * fewest;
          last = position;
          leaving = rest & -rest;
          collisions = fewest;
        }
      }
    }
    return level;
  }

  /** The most cells that collide at once on the way out that was found last. */
  int collisions() {
    return collisions;
  }

  /** The positions that the last search met. */
  int positions() {
    return positions;
  }

  /** The slides that free some pieces from the position where the last search ended. */
  int exits() {
    return exits;
  }

  /** After a {@link #level} that was found, the moves before the split, for a {@link ExitRoute}. */
  int[] moves() {
    int depth = depths[last];
    int[] moves = new int[depth * ExitRoute.INTS_PER_MOVE];
    for (int at = last, move = depth - 1; move >= 0; at = arrivals[4 * at], move--) {
      System.arraycopy(
          arrivals, 4 * at + 1, moves, move * ExitRoute.INTS_PER_MOVE, ExitRoute.INTS_PER_MOVE);
    }
    return moves;
  }

  /** After {@link #level}, the moves that take both parts fully apart, or −1 if none do. */
  int movesAfterSplit() {
    int stayed = part ^ leaving;
    int first = movesApart(leaving);
    int second = first < 0 ? -1 : movesApart(stayed);
    return second < 0 ? -1 : first + second;
  }

  private int movesApart(int pieces) {
    if (Integer.bitCount(pieces) == 1) {
      return 0;
    }
    int level = level(pieces);
    int rest = level == LOCKED ? -1 : movesAfterSplit();
    return rest < 0 ? -1 : level + rest;
  }

  private void expand(int position) {
    int at = position * WIDTH;
    int strideY = overlaps.strides[1];
    int strideZ = overlaps.strides[2];
    long x = EACH_ITSELF;
    long y = EACH_ITSELF;
    long z = EACH_ITSELF;
    for (int ones = part; ones != 0; ) {
      int one = Integer.numberOfTrailingZeros(ones);
      ones &= ones - 1;
      for (int others = ones; others != 0; others &= others - 1) {
        int other = Integer.numberOfTrailingZeros(others);
        int pair = overlaps.centre(one, other) + offsets[at + one] - offsets[at + other];
        int pushes = one * WIDTH + other;
        int pushed = other * WIDTH + one;
        x |= overlaps.collide(pair + 1) << pushes | overlaps.collide(pair - 1) << pushed;
        y |=
            overlaps.collide(pair + strideY) << pushes | overlaps.collide(pair - strideY) << pushed;
        z |=
            overlaps.collide(pair + strideZ) << pushes | overlaps.collide(pair - strideZ) << pushed;
      }
    }
    for (int rest = part; rest != 0; rest &= rest - 1) {
      int piece = Integer.numberOfTrailingZeros(rest);
      x = passedOn(x, piece);
      y = passedOn(y, piece);
      z = passedOn(z, piece);
    }
    slideAlong(0, x, position);
    slideAlong(1, y, position);
    slideAlong(2, z, position);
  }

  /** One round of Warshall's closure: whoever pushes the piece pushes all that it does. */
  private static long passedOn(long pushes, int piece) {
    return pushes | (((pushes >>> piece) & FIRST_OF_EACH) * pushedBy(pushes, piece));
  }

  private static int pushedBy(long pushes, int piece) {
    return (int) (pushes >>> (piece * WIDTH)) & (SETS - 1);
  }

  /** A set moves forwards if it holds all that it pushes. That is the others moving backwards. */
  private void slideAlong(int axis, long pushes, int position) {
    int count = 1;
    for (int rest = part; rest != 0; rest &= rest - 1) {
      int piece = Integer.numberOfTrailingZeros(rest);
      int pushed = pushedBy(pushes, piece);
      for (int i = pushed == part ? -1 : count - 1; i >= 0; i--) {
        int set = movable[i] | pushed;
        if (set != part && isNew(set, count)) {
          movable[count++] = set;
          slide(set, axis, position);
        }
      }
    }
  }

  private boolean isNew(int set, int count) {
    for (int i = 1; i < count; i++) {
      if (movable[i] == set) {
        return false;
      }
    }
    return true;
  }

  private void slide(int set, int axis, int position) {
    int stride = overlaps.strides[axis];
    int room = room(set, stride, position, 3 * overlaps.extent[axis]);
    if (room < 0) {
      exits++;
      leaving = set;
      return;
    }
    // The part's first piece stays at home, so that a position has one form.
    boolean backwards = (set & part & -part) != 0;
    for (int distance = 1; distance <= room; distance++) {
      add(position, backwards ? part ^ set : set, backwards ? -stride : stride, distance);
    }
  }

  /** How far a set that can move does slide, or −1 if it goes as far as anything could block. */
  private int room(int set, int stride, int position, int clear) {
    int pairs = listContacts(set, position);
    for (int distance = 2; distance <= clear; distance++) {
      long blocked = 0;
      for (int pair = 0; pair < pairs; pair++) {
        blocked |= overlaps.collide(contacts[pair] + distance * stride * signs[pair]);
      }
      if (blocked != 0) {
        return distance - 1;
      }
    }
    return -1;
  }

  /** The collisions of a set's easiest slide right out, or any number above {@code most}. */
  private int fewestInTheWay(int set, int position, int most) {
    int pairs = listContacts(set, position);
    int fewest = most + 1;
    for (int way = 0; way < 6; way++) {
      int stride = way % 2 == 0 ? overlaps.strides[way / 2] : -overlaps.strides[way / 2];
      int clear = 3 * overlaps.extent[way / 2];
      int worst = 0;
      for (int distance = 1; distance <= clear && worst < fewest; distance++) {
        int cells = 0;
        for (int pair = 0; pair < pairs; pair++) {
          cells += overlaps.count(contacts[pair] + distance * stride * signs[pair]);
        }
        worst = Math.max(worst, cells);
      }
      fewest = Math.min(fewest, worst);
    }
    return fewest;
  }

  /** Lists where to look for each piece of a set and each other piece, and returns how many. */
  private int listContacts(int set, int position) {
    int at = position * WIDTH;
    int pairs = 0;
    for (int movers = set; movers != 0; movers &= movers - 1) {
      int mover = Integer.numberOfTrailingZeros(movers);
      for (int holders = part ^ set; holders != 0; holders &= holders - 1) {
        int holder = Integer.numberOfTrailingZeros(holders);
        int sign = ((holder - mover) >> 31) | 1;
        contacts[pairs] =
            overlaps.centre(mover, holder) + sign * (offsets[at + mover] - offsets[at + holder]);
        signs[pairs++] = sign;
      }
    }
    return pairs;
  }

  private void add(int from, int set, int step, int distance) {
    int shift = step * distance;
    long hash = hashes[from] + shift * weights[set];
    if (lost || seen.get(hash) == search) {
      return;
    }
    seen.put(hash, search);
    depths[positions] = depths[from] + 1;
    hashes[positions] = hash;
    arrivals[4 * positions] = from;
    arrivals[4 * positions + 1] = set;
    arrivals[4 * positions + 2] = step;
    arrivals[4 * positions + 3] = distance;
    int at = positions++ * WIDTH;
    System.arraycopy(offsets, from * WIDTH, offsets, at, WIDTH);
    lost = positions > MOST_POSITIONS;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int moved = at + Integer.numberOfTrailingZeros(rest);
      offsets[moved] += shift;
      for (int held = part ^ set; held != 0; held &= held - 1) {
        int apart = offsets[moved] - offsets[at + Integer.numberOfTrailingZeros(held)];
        lost |= !near[near.length / 2 + apart];
      }
    }
  }
}
