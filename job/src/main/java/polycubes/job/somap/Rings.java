package polycubes.job.somap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import polycubes.soma.Island;
import polycubes.soma.Move;
import polycubes.soma.MoveGraph;

/**
 * A first layout for graph editors, which would otherwise heap every node on one spot. Each island
 * is a ring, with neighbours side by side where they can be, and the rings stand in rows.
 */
final class Rings {
  private static final int SPACING = 90;

  record Point(long x, long y) {}

  private Rings() {}

  /** The place of each solution shown, by id. */
  static Map<Integer, Point> layOut(MoveGraph graph, IntPredicate shown) {
    Map<Integer, Point> places = new LinkedHashMap<>();
    double width = 0;
    double left = 0;
    double top = 0;
    double bottom = 0;
    for (Island island : graph.islands()) {
      List<Integer> ring = new ArrayList<>();
      island.ids().forEach(id -> walk(graph, id, shown, ring));
      double radius = ring.size() * SPACING / (2 * Math.PI);
      double side = 2 * radius + 2 * SPACING;
      width = Math.max(width, side);
      if (left + side > width) {
        left = 0;
        top = bottom;
      }
      for (int i = 0; i < ring.size(); i++) {
        double angle = 2 * Math.PI * i / ring.size();
        long x = Math.round(left + side / 2 + radius * Math.cos(angle));
        long y = Math.round(top + side / 2 + radius * Math.sin(angle));
        places.put(ring.get(i), new Point(x, y));
      }
      left += side;
      bottom = Math.max(bottom, top + side);
    }
    return places;
  }

  private static void walk(MoveGraph graph, int id, IntPredicate shown, List<Integer> ring) {
    if (shown.test(id) && !ring.contains(id)) {
      ring.add(id);
      for (Move move : graph.movesAt(id)) {
        if (move.size() == 2) {
          walk(graph, move.other(id), shown, ring);
        }
      }
    }
  }
}
