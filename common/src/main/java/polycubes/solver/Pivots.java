package polycubes.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import polycubes.solver.Symmetries.Symmetry;

/**
 * Keeps the search out of turned and mirrored copies of what it has seen.
 *
 * <p>Packings are ordered by the option that covers the first pivot item, then the second, then
 * each cell. In the least packing of an orbit, no symmetry that fixes the first pivot can lower its
 * option, and none that also fixes that option and the second pivot can lower the second's. Options
 * that break this are ruled out. A pivot is a piece without copies or a cell; the choice affects
 * only speed.
 */
final class Pivots {
  private final Cover cover;
  private final Matrix full;
  private final List<Symmetry> keepingFirst;
  private final int first;
  private final int second;
  private final int[] atFirst;
  private final Map<Integer, int[]> afterFirst = new ConcurrentHashMap<>();

  Pivots(Cover cover, Matrix full, List<Symmetry> group) {
    this.cover = cover;
    this.full = full;
    List<Candidate> candidates = candidates(group);
    first =
        candidates.stream()
            .min(
                Comparator.comparingInt(Candidate::symmetries)
                    .reversed()
                    .thenComparingDouble(Candidate::cost))
            .orElseThrow()
            .item();
    second =
        candidates.stream()
            .filter(candidate -> candidate.item() != first)
            .min(Comparator.comparingDouble(Candidate::keptShare).thenComparingInt(Candidate::kept))
            .map(Candidate::item)
            .orElse(first);
    keepingFirst = fixing(group, first);
    atFirst = notLeast(first, keepingFirst);
  }

  /** The items by which packings are compared, most significant first. */
  int[] order() {
    return IntStream.concat(IntStream.of(first, second), IntStream.range(0, cover.cellCount()))
        .toArray();
  }

  /** Options that no least packing holds along with these. The caller must not change the array. */
  int[] ruledOut(int[] prefix) {
    for (int option : prefix) {
      if ((full.word(first, Matrix.wordOf(option)) & (1L << option)) != 0) {
        return afterFirst.computeIfAbsent(option, this::ruledOutBy);
      }
    }
    return atFirst;
  }

  private int[] ruledOutBy(int option) {
    List<Symmetry> left = keepingFirst.stream().filter(s -> s.image(option) == option).toList();
    return notLeast(second, fixing(left, second));
  }

  /** The kinds without copies, and one cell for each number of symmetries that fix it. */
  private List<Candidate> candidates(List<Symmetry> group) {
    List<Candidate> candidates = new ArrayList<>();
    Set<Integer> cellSymmetries = new HashSet<>();
    for (int item = 0; item < cover.itemCount(); item++) {
      List<Symmetry> keeping = fixing(group, item);
      if (item < cover.cellCount() ? cellSymmetries.add(keeping.size()) : cover.demand(item) == 1) {
        int options = covering(item).length;
        int kept = options - notLeast(item, keeping).length;
        candidates.add(new Candidate(item, keeping.size(), kept, kept / Math.max(1.0, options)));
      }
    }
    return candidates;
  }

  /** The item's options that are not the least of their orbits under a group that fixes it. */
  private int[] notLeast(int item, List<Symmetry> group) {
    BitSet later = new BitSet();
    for (int option : covering(item)) {
      if (!later.get(option)) {
        for (Symmetry symmetry : group) {
          later.set(symmetry.image(option));
        }
        later.clear(option);
      }
    }
    return later.stream().toArray();
  }

  private int[] covering(int item) {
    long[] column = new long[full.words()];
    Arrays.setAll(column, word -> full.word(item, word));
    return BitSet.valueOf(column).stream().toArray();
  }

  private static List<Symmetry> fixing(List<Symmetry> group, int item) {
    return group.stream().filter(symmetry -> symmetry.fixes(item)).toList();
  }

  private record Candidate(int item, int symmetries, int kept, double keptShare) {
    /** Low for an item that the search takes early and that leaves little symmetry unbroken. */
    double cost() {
      return kept * keptShare * keptShare;
    }
  }
}
