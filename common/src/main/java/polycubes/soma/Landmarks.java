package polycubes.soma;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * The solutions whose historical names can be told from their place in the graph. B2e and B2f are
 * the twins of B4e and B4f.
 *
 * @param diamond R7d, which has no move of 2 or 3 pieces
 * @param r7c the solution that three different moves join to the Diamond
 * @param b4f with its twin, the only link by 2-piece moves between any solution and its reflection
 * @param b4e one {@code bg} move from B4f
 */
public record Landmarks(int diamond, int r7c, int b4f, int b4e) {
  static Landmarks find(List<List<Move>> movesAt, List<Move> twoPieceMoves) {
    int diamond =
        theOnly("R7", id -> movesAt.get(id).stream().allMatch(m -> m.size() == Move.MOST_PIECES));
    int r7c =
        theOnly(
            "R7",
            id -> movesAt.get(diamond).stream().filter(m -> m.other(diamond) == id).count() == 3);
    int b4f = theOnly("B4", id -> partsTheTwins(componentsWithout(id, twoPieceMoves)));
    int b4e =
        theOnly(
            "B4",
            id ->
                movesAt.get(b4f).stream()
                    .anyMatch(m -> m.other(b4f) == id && m.pieces().equals("BG")));
    return new Landmarks(diamond, r7c, b4f, b4e);
  }

  /** The components that these moves leave once a solution and its twin are cut loose. */
  static Components componentsWithout(int id, List<Move> moves) {
    int pair = Solution.of(id).pair();
    return Components.joinedBy(
        moves.stream()
            .filter(m -> Solution.of(m.a()).pair() != pair && Solution.of(m.b()).pair() != pair));
  }

  private static boolean partsTheTwins(Components components) {
    return Solution.ALL.stream().allMatch(s -> components.of(s.id()) != components.of(s.twin()));
  }

  /** The historical suffix letter of each, by id. */
  Map<Integer, Character> letters() {
    return Map.of(r7c, 'c', diamond, 'd', b4e, 'e', b4f, 'f');
  }

  /** The graph cannot tell a solution from its twin, so the type chooses between them. */
  private static int theOnly(String somatype, IntPredicate test) {
    int[] found =
        Solution.ids()
            .filter(id -> Solution.of(id).somatype().equals(somatype))
            .filter(test)
            .toArray();
    if (found.length != 1) {
      throw new IllegalStateException(
          found.length + " solutions of type " + somatype + " fit one name: moves are missing");
    }
    return found[0];
  }
}
