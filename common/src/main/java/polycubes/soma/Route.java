package polycubes.soma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import polycubes.geometry.Rotation;

/**
 * A shortest sequence of moves. Of the routes with the fewest moves it handles the fewest pieces,
 * and of those it crosses the mirror least.
 */
public record Route(int from, List<Step> steps) {
  /** Costs that rank routes in that order, since no shortest route comes near 200 moves. */
  private static final long CROSSING = 1;

  private static final long PIECE = 1_000 * CROSSING;
  private static final long MOVE = 1_000 * PIECE;

  /**
   * One move of a route.
   *
   * @param cube the solution reached, as it stands if the cube was never turned on the way
   */
  public record Step(Move move, int to, Assembly cube) {}

  private record Reached(int id, long cost) {}

  /** The route by moves of at most so many pieces, if there is one. */
  public static Optional<Route> shortest(Somap map, int from, int to, int mostPieces) {
    Move[] onward = movesTowards(map, to, mostPieces);
    if (from != to && onward[from] == null) {
      return Optional.empty();
    }
    List<Step> steps = new ArrayList<>();
    Assembly cube = Solution.of(from).cube();
    for (int at = from; at != to; at = onward[at].other(at)) {
      int next = onward[at].other(at);
      cube = after(cube, onward[at], Solution.of(next));
      steps.add(new Step(onward[at], next, cube));
    }
    return Optional.of(new Route(from, List.copyOf(steps)));
  }

  /** Dijkstra's search from the goal: each solution's first move on its way there, or null. */
  private static Move[] movesTowards(Somap map, int goal, int mostPieces) {
    Move[] onward = new Move[Solution.ALL.size()];
    long[] least = new long[onward.length];
    Arrays.fill(least, Long.MAX_VALUE);
    least[goal] = 0;
    Queue<Reached> queue =
        new PriorityQueue<>(Comparator.comparingLong(Reached::cost).thenComparingInt(Reached::id));
    for (Reached at = new Reached(goal, 0); at != null; at = queue.poll()) {
      for (Move move : map.graph().movesAt(at.id)) {
        int next = move.other(at.id);
        long crossing = map.section(move) == Section.MIRROR ? CROSSING : 0;
        long cost = at.cost + MOVE + move.size() * PIECE + crossing;
        if (move.size() <= mostPieces && cost < least[next]) {
          least[next] = cost;
          onward[next] = move;
          queue.add(new Reached(next, cost));
        }
      }
    }
    return onward;
  }

  private static Assembly after(Assembly before, Move move, Solution next) {
    return IntStream.range(0, Rotation.COUNT)
        .mapToObj(next.cube()::rotated)
        .filter(cube -> SomaPiece.letters(cube.piecesMovedIn(before)).equals(move.pieces()))
        .findFirst()
        .orElseThrow();
  }
}
