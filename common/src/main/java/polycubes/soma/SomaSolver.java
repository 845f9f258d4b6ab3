package polycubes.soma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import polycubes.geometry.Cube;

/** Solves the Soma cube around a placed G, by always filling the lowest empty cell. */
final class SomaSolver {
  private static final int PIECES = SomaPiece.ALL.size();

  /** By piece and by lowest cell. */
  private final int[][][] placements = new int[PIECES][Cube.CELLS][];

  private final int[] placed = new int[PIECES];
  private final List<Assembly> found = new ArrayList<>();

  private SomaSolver() {
    for (SomaPiece piece : SomaPiece.ALL) {
      int[] all = piece.piece().placements();
      Arrays.setAll(
          placements[piece.index()],
          cell -> Arrays.stream(all).filter(mask -> lowest(mask) == cell).toArray());
    }
  }

  /** Every solution in which G has one of these placements. */
  static List<Assembly> solve(int... placementsOfG) {
    SomaSolver solver = new SomaSolver();
    int g = SomaPiece.G.index();
    for (int mask : placementsOfG) {
      solver.placed[g] = mask;
      solver.fill(Cube.FULL ^ mask, ((1 << PIECES) - 1) ^ (1 << g));
    }
    return solver.found;
  }

  private void fill(int empty, int unused) {
    if (empty == 0) {
      found.add(new Assembly(placed.clone()));
      return;
    }
    for (int rest = unused; rest != 0; rest &= rest - 1) {
      int piece = lowest(rest);
      for (int mask : placements[piece][lowest(empty)]) {
        if ((mask & ~empty) == 0) {
          placed[piece] = mask;
          fill(empty ^ mask, unused ^ (1 << piece));
        }
      }
    }
  }

  private static int lowest(int bits) {
    return Integer.numberOfTrailingZeros(bits);
  }
}
