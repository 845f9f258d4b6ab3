package polycubes.soma;

import java.util.List;
import polycubes.geometry.Cube;
import polycubes.geometry.Rotation;

/**
 * Tells whether a 4-piece move could be made with its pieces glued together in two pairs. Two
 * pieces can be glued if they share a face, and one rigid motion carries both to their new cells.
 */
final class GluedPairs {
  private final Assembly before;
  private final Assembly after;

  private GluedPairs(Move move) {
    before = Solution.of(move.a()).cube();
    after = Solution.of(move.b()).cube();
  }

  /** The pairs, as in {@code BU+GO}, or "". Where all four move as one block, the first way. */
  static String of(Move move) {
    GluedPairs pairs = new GluedPairs(move);
    List<SomaPiece> four = SomaPiece.ALL.stream().filter(move::moves).toList();
    for (int partner = 1; partner < four.size(); partner++) {
      SomaPiece p = four.get(0);
      SomaPiece q = four.get(partner);
      SomaPiece r = four.get(partner == 1 ? 2 : 1);
      SomaPiece s = four.get(partner == 3 ? 2 : 3);
      if (pairs.canGlue(p, q) && pairs.canGlue(r, s)) {
        return p.name() + q.name() + "+" + r.name() + s.name();
      }
    }
    return "";
  }

  private boolean canGlue(SomaPiece p, SomaPiece q) {
    if ((Cube.neighbours(before.mask(p)) & before.mask(q)) == 0) {
      return false;
    }
    long target = inCorner(after.mask(p), after.mask(q));
    for (int turn = 0; turn < Rotation.COUNT; turn++) {
      if (inCorner(Cube.rotate(before.mask(p), turn), Cube.rotate(before.mask(q), turn))
          == target) {
        return true;
      }
    }
    return false;
  }

  /** Two masks slid together towards the origin, side by side in one word. */
  private static long inCorner(int p, int q) {
    int shift =
        Integer.numberOfTrailingZeros(p | q) - Integer.numberOfTrailingZeros(Cube.inCorner(p | q));
    return ((long) (p >>> shift) << Integer.SIZE) | (q >>> shift);
  }
}
