package polycubes.census;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

/** Inputs and plain answers that several tests share. */
final class Samples {
  private Samples() {}

  static int region(Random random, int cells) {
    int region = 0;
    while (Integer.bitCount(region) < cells) {
      region |= 1 << random.nextInt(Cube.CELLS);
    }
    return region;
  }

  /** The connected subsets of one size, found by trying every subset. */
  static List<Integer> connectedSubsets(int region, int size) {
    List<Integer> subsets = new ArrayList<>();
    for (int mask = region; mask != 0; mask = (mask - 1) & region) {
      if (Integer.bitCount(mask) == size && Cube.lowestComponent(mask) == mask) {
        subsets.add(mask);
      }
    }
    return subsets;
  }

  static Frontier frontier(int... items) {
    Frontier frontier = new Frontier();
    frontier.view(items, 0, items.length);
    return frontier;
  }

  static List<ScoredPuzzle> puzzles(Partition partition) {
    List<ScoredPuzzle> puzzles = new ArrayList<>();
    for (PuzzleCursor cursor = PuzzleCursor.over(partition); cursor.next(); ) {
      puzzles.add(new ScoredPuzzle(cursor.key(), cursor.r(), cursor.s()));
    }
    return puzzles;
  }

  static Summary summary(Partition partition, int top) {
    Summary summary = new Summary(partition.size(), top);
    for (PuzzleCursor cursor = PuzzleCursor.over(partition); cursor.next(); ) {
      summary.add(cursor);
    }
    return summary;
  }

  static List<Piece> pieces(String key) {
    return Arrays.stream(key.split(" ")).map(Piece::parse).toList();
  }
}
