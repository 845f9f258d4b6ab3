package polycubes.soma;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A component under 2-piece moves, with twins merged.
 *
 * <p>Names do not depend on the map. Islands rank by size and then by lowest id: A, B, C and so on,
 * and then Z1, Z2 and so on for those of a single pair.
 *
 * @param ids its solutions with their twins, ascending
 */
public record Island(String name, List<Integer> ids) {
  /** Its number of pairs, which is its number of solutions on any map. */
  public int size() {
    return ids.size() / 2;
  }

  static List<Island> find(List<Move> twoPieceMoves) {
    Components components = Components.joinedBy(twoPieceMoves.stream());
    Solution.ALL.forEach(solution -> components.join(solution.id(), solution.twin()));
    List<List<Integer>> groups =
        new ArrayList<>(
            Solution.ids()
                .boxed()
                .collect(Collectors.groupingBy(components::of, TreeMap::new, Collectors.toList()))
                .values());
    groups.sort(Comparator.comparingInt(group -> -group.size()));

    List<Island> islands = new ArrayList<>();
    int singles = 0;
    for (List<Integer> group : groups) {
      String name = group.size() > 2 ? Character.toString('A' + islands.size()) : "Z" + ++singles;
      islands.add(new Island(name, List.copyOf(group)));
    }
    return List.copyOf(islands);
  }
}
