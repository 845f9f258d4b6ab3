package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;
import static polycubes.soma.Maps.ANCHORED;
import static polycubes.soma.Maps.GRAPH;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteTest {
  private static final int UNREACHED = -1;

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void isAsShortAsABreadthFirstSearchAndCanBeFollowed(int mostPieces) {
    Random random = new Random(mostPieces);
    for (int trial = 0; trial < 30; trial++) {
      int from = random.nextInt(480);
      int to = random.nextInt(480);
      Optional<Route> route = Route.shortest(ANCHORED, from, to, mostPieces);
      assertThat(route.map(found -> found.steps().size()).orElse(UNREACHED))
          .isEqualTo(distances(from, mostPieces)[to]);
      route.ifPresent(found -> assertThat(follow(found)).isEqualTo(to));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 26", "3, 10", "4, 3"})
  void theLongestRoutes(int mostPieces, int moves) {
    assertThat(
            Solution.ids()
                .filter(id -> id < Solution.of(id).twin())
                .flatMap(id -> Arrays.stream(distances(id, mostPieces)))
                .max())
        .hasValue(moves);
  }

  @Test
  void amongShortestRoutesTakesTheFewestPieces() {
    assertThat(Route.shortest(ANCHORED, 309, 52, 2).orElseThrow().steps())
        .map(step -> step.move().pieces())
        .containsExactlyInAnyOrder("BG", "YO");
    for (Move move :
        GRAPH.moves().stream().filter(move -> move.size() < 4 && move.a() < 5).toList()) {
      assertThat(Route.shortest(ANCHORED, move.a(), move.b(), 4).orElseThrow().steps())
          .map(Route.Step::move)
          .containsExactly(move);
    }
    assertThat(Route.shortest(ANCHORED, 5, 5, 2).orElseThrow().steps()).isEmpty();
  }

  /** Checks that each step disturbs only its own pieces, and returns where the route ends. */
  private static int follow(Route route) {
    Assembly cube = Solution.of(route.from()).cube();
    for (Route.Step step : route.steps()) {
      assertThat(SomaPiece.letters(cube.piecesMovedIn(step.cube())))
          .isEqualTo(step.move().pieces());
      cube = step.cube();
      assertThat(Solution.of(cube).id()).isEqualTo(step.to());
    }
    return Solution.of(cube).id();
  }

  private static int[] distances(int from, int mostPieces) {
    int[] distances = new int[Solution.ALL.size()];
    Arrays.fill(distances, UNREACHED);
    distances[from] = 0;
    for (Queue<Integer> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
      int at = queue.remove();
      for (Move move : GRAPH.movesAt(at)) {
        if (move.size() <= mostPieces && distances[move.other(at)] == UNREACHED) {
          distances[move.other(at)] = distances[at] + 1;
          queue.add(move.other(at));
        }
      }
    }
    return distances;
  }
}
