package polycubes.soma;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import polycubes.geometry.Rotation;

/**
 * Two solutions, and the exact set of pieces whose cells differ once one of them is turned.
 *
 * @param a the lower id
 * @param b the higher id
 * @param pieces the colour letters of those pieces, in the order BYGOURA
 * @param rotation the {@link Rotation} that turns a until its other pieces lie as they do in b
 */
public record Move(int a, int b, String pieces, int rotation) implements Serializable {
  public static final int FEWEST_PIECES = 2;
  public static final int MOST_PIECES = 4;

  static final Comparator<Move> ORDER =
      Comparator.comparingInt(Move::a).thenComparingInt(Move::b).thenComparing(Move::pieces);

  /** The moves between a solution and all those with higher ids. */
  public static List<Move> from(int a) {
    Assembly[] turned =
        IntStream.range(0, Rotation.COUNT)
            .mapToObj(Solution.of(a).cube()::rotated)
            .toArray(Assembly[]::new);
    List<Move> moves = new ArrayList<>();
    for (int b = a + 1; b < Solution.ALL.size(); b++) {
      addMoves(a, turned, b, moves);
    }
    return moves;
  }

  /** No set of pieces comes up twice: no turn of the cube leaves three pieces where they were. */
  private static void addMoves(int a, Assembly[] turned, int b, List<Move> moves) {
    Assembly other = Solution.of(b).cube();
    for (int rotation = 0; rotation < Rotation.COUNT; rotation++) {
      int moved = turned[rotation].piecesMovedIn(other);
      if (Integer.bitCount(moved) <= MOST_PIECES) {
        moves.add(new Move(a, b, SomaPiece.letters(moved), rotation));
      }
    }
  }

  public int size() {
    return pieces.length();
  }

  /** The solution at the far end from this one. */
  public int other(int id) {
    return id == a ? b : a;
  }

  /** For a 4-piece move that carries two glued pairs, those pairs, as in {@code BU+GO}; else "". */
  public String glued() {
    return size() == MOST_PIECES ? GluedPairs.of(this) : "";
  }

  boolean moves(SomaPiece piece) {
    return pieces.contains(piece.name());
  }
}
