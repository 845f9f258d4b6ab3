package polycubes.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import polycubes.geometry.Cell;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;

/**
 * The group that takes packings to packings: the target's rotations, the identity first, and after
 * them its reflections if the piece set equals its mirror image.
 */
final class Symmetries {
  private static final int UNKNOWN = -1;

  private final Cover cover;
  private final List<Symmetry> all = new ArrayList<>();
  private final Map<BitSet, Integer> optionsByItems = new HashMap<>();

  Symmetries(Cover cover) {
    this.cover = cover;
    for (int option = 0; option < cover.optionCount(); option++) {
      optionsByItems.put(itemSet(option, item -> item), option);
    }
    int[] kinds = IntStream.range(cover.cellCount(), cover.itemCount()).toArray();
    for (Rotation turn : Rotation.ALL) {
      addIfSymmetry(turn::apply, kinds, false);
    }
    int[] mirrors = Arrays.stream(kinds).map(cover::mirrorKind).toArray();
    if (IntStream.range(0, kinds.length)
        .allMatch(i -> mirrors[i] >= 0 && cover.demand(mirrors[i]) == cover.demand(kinds[i]))) {
      for (Rotation turn : Rotation.ALL) {
        addIfSymmetry(cell -> turn.apply(Cell.ORIGIN.minus(cell)), mirrors, true);
      }
    }
  }

  List<Symmetry> all() {
    return all;
  }

  private void addIfSymmetry(UnaryOperator<Cell> move, int[] kinds, boolean reflects) {
    Shape target = cover.target();
    List<Cell> moved = target.cells().stream().map(move).toList();
    Cell back = target.cells().get(0).minus(moved.stream().min(Cell::compareTo).orElseThrow());
    int[] cells = moved.stream().mapToInt(cell -> cover.item(cell.plus(back))).toArray();
    if (Arrays.stream(cells).allMatch(item -> item >= 0)) {
      int[] items = IntStream.concat(Arrays.stream(cells), Arrays.stream(kinds)).toArray();
      all.add(new Symmetry(items, reflects));
    }
  }

  private BitSet itemSet(int option, IntUnaryOperator move) {
    BitSet set = new BitSet(cover.itemCount());
    for (int item : cover.items(option)) {
      set.set(move.applyAsInt(item));
    }
    return set;
  }

  /** A permutation of the items, and so of the options. */
  final class Symmetry {
    private final int[] images;
    private final int[] sources;
    private final boolean reflects;

    /** Filled on demand. Threads that race write the same value. */
    private final int[] optionImages = new int[cover.optionCount()];

    private Symmetry(int[] images, boolean reflects) {
      this.images = images;
      this.reflects = reflects;
      sources = new int[images.length];
      for (int item = 0; item < images.length; item++) {
        sources[images[item]] = item;
      }
      Arrays.fill(optionImages, UNKNOWN);
    }

    boolean reflects() {
      return reflects;
    }

    boolean fixes(int item) {
      return images[item] == item;
    }

    /** Where an option goes. */
    int image(int option) {
      int image = optionImages[option];
      if (image == UNKNOWN) {
        image = optionsByItems.getOrDefault(itemSet(option, item -> images[item]), UNKNOWN);
        optionImages[option] = image;
      }
      return image;
    }

    /** Where a packing goes, with its options ascending. */
    int[] image(int[] packing) {
      int[] image = new int[packing.length];
      for (int i = 0; i < packing.length; i++) {
        image[i] = image(packing[i]);
      }
      Arrays.sort(image);
      return image;
    }

    /** The option that covers an item in the image of the packing with these owners. */
    int owner(int[] owners, int item) {
      return image(owners[sources[item]]);
    }
  }
}
