package polycubes.soma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import polycubes.geometry.Cube;

/** Finds every oriented solution of the Soma cube, by always filling the lowest empty cell. */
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

  static List<Assembly> solve() {
    SomaSolver solver = new SomaSolver();
    solver.fill(Cube.FULL, (1 << PIECES) - 1);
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
