package polycubes.soma;

import java.util.stream.Stream;

/** Disjoint sets of solutions. Each is known by its lowest id. */
final class Components {
  private final int[] parent = Solution.ids().toArray();

  static Components joinedBy(Stream<Move> moves) {
    Components components = new Components();
    moves.forEach(move -> components.join(move.a(), move.b()));
    return components;
  }

  int of(int id) {
    int at = id;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  void join(int a, int b) {
    int first = of(a);
    int second = of(b);
    parent[Math.max(first, second)] = Math.min(first, second);
  }
}
