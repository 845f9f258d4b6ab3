package polycubes.soma;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** One real solution from each pair of twins, with any labels that the user gave them. */
public final class Selection {
  /** What a reflected solution adds to the label of its twin. */
  static final String REFLECTED = "R";

  private final SortedMap<Integer, String> labels;

  Selection(SortedMap<Integer, String> labels) {
    this.labels = Collections.unmodifiableSortedMap(new TreeMap<>(labels));
  }

  static Selection where(IntPredicate real) {
    SortedMap<Integer, String> labels = new TreeMap<>();
    Solution.ids().filter(real).forEach(id -> labels.put(id, ""));
    return new Selection(labels);
  }

  /** The id of each real solution, with the user's label or else "". */
  public SortedMap<Integer, String> labels() {
    return labels;
  }

  /** This map with an island swapped for its reflection. The labels named the cubes that leave. */
  public Selection flipped(Island island) {
    SortedMap<Integer, String> flipped = new TreeMap<>(labels);
    for (int id : island.ids()) {
      if (flipped.remove(id) == null) {
        flipped.put(id, "");
      }
    }
    return new Selection(flipped);
  }

  boolean isReal(int id) {
    return labels.containsKey(id);
  }
}
