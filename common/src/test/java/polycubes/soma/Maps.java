package polycubes.soma;

import java.util.List;

/** The graph and the default map, computed once for all the tests. */
final class Maps {
  static final MoveGraph GRAPH = MoveGraph.compute();
  static final Somap ANCHORED = by(Handedness.ANCHORED);

  private Maps() {}

  static Somap by(Handedness rule) {
    return new Somap(GRAPH, rule.choose(GRAPH));
  }

  static List<Move> moves(Somap map, int size, Section section) {
    return GRAPH.movesOfSize(size).stream().filter(move -> map.section(move) == section).toList();
  }

  static String type(int id) {
    return Solution.of(id).somatype();
  }
}
