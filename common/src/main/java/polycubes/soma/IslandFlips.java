package polycubes.soma;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import polycubes.soma.Elimination.Term;

/**
 * The maps that keep islands whole, as settings of binary variables.
 *
 * <p>Under 2-piece moves an island is two components, each the reflection of the other, and one
 * variable says which is real. The largest island parts in this way only without B4f and B2f, so
 * that pair has a variable of its own.
 */
final class IslandFlips {
  private final MoveGraph graph;
  private final long[] variable = new long[Solution.ALL.size()];
  private final boolean[] realWhenOn = new boolean[Solution.ALL.size()];

  IslandFlips(MoveGraph graph) {
    this.graph = graph;
    Components sides = Landmarks.componentsWithout(graph.landmarks().b4f(), graph.movesOfSize(2));
    Map<Integer, Long> variables = new HashMap<>();
    for (Solution solution : Solution.ALL) {
      int side = sides.of(solution.id());
      int opposite = sides.of(solution.twin());
      variable[solution.id()] =
          variables.computeIfAbsent(Math.min(side, opposite), unused -> 1L << variables.size());
      realWhenOn[solution.id()] = side > opposite;
    }
  }

  /**
   * The map that keeps these solutions real and scores highest.
   *
   * @param worth what each 3-piece move inside the map scores
   */
  Selection best(int worth, List<Integer> kept) {
    List<Move> moves = graph.movesOfSize(3);
    List<Term> terms = new ArrayList<>();
    moves.stream()
        .collect(Collectors.groupingBy(move -> variable[move.a()] | variable[move.b()]))
        .forEach((scope, between) -> terms.add(new Term(scope, on -> worth * inside(between, on))));
    int moreThanAllMoves = Math.abs(worth) * moves.size() + 1;
    for (int id : kept) {
      terms.add(new Term(variable[id], on -> isReal(id, on) ? moreThanAllMoves : 0));
    }
    long setting = Elimination.maximise(terms);
    return Selection.where(id -> isReal(id, setting));
  }

  private int inside(List<Move> moves, long setting) {
    int inside = 0;
    for (Move move : moves) {
      inside += isReal(move.a(), setting) && isReal(move.b(), setting) ? 1 : 0;
    }
    return inside;
  }

  private boolean isReal(int id, long setting) {
    return ((setting & variable[id]) != 0) == realWhenOn[id];
  }
}
