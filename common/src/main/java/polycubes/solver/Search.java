package polycubes.solver;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Exact cover by filling the first empty cell. */
final class Search {
  private Search() {}

  /** Offers each packing until the visitor returns false. */
  static void run(Cover cover, Predicate<int[]> visitor) {
    int[] need = IntStream.range(0, cover.itemCount()).map(cover::demand).toArray();
    int[] all = IntStream.range(0, cover.optionCount()).toArray();
    fill(cover, need, all, new int[cover.pieceCount()], 0, visitor);
  }

  private static boolean fill(
      Cover cover, int[] need, int[] live, int[] packing, int depth, Predicate<int[]> visitor) {
    if (depth == packing.length) {
      return visitor.test(packing);
    }
    int cell = 0;
    while (need[cell] == 0) {
      cell++;
    }
    for (int option : live) {
      if (cover.items(option)[0] == cell) {
        int[] left = need.clone();
        Arrays.stream(cover.items(option)).forEach(item -> left[item]--);
        int[] rest =
            Arrays.stream(live)
                .filter(other -> Arrays.stream(cover.items(other)).allMatch(i -> left[i] > 0))
                .toArray();
        packing[depth] = option;
        if (!fill(cover, left, rest, packing, depth + 1, visitor)) {
          return false;
        }
      }
    }
    return true;
  }
}
