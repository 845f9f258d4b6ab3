package polycubes.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/**
 * A puzzle as an exact-cover problem.
 *
 * <p>The <em>items</em> are the target's cells, in order, and then the kinds of piece. Identical
 * pieces are one kind, so a packing is found once however many copies there are. An <em>option</em>
 * is a placement: it covers its cells and its kind. A packing is a set of options that covers each
 * cell once and each kind once per copy.
 */
final class Cover {
  private final Shape target;
  private final List<Shape> kinds;
  private final int[] kindOfPiece;
  private final int[] demand;
  private final int[][] options;

  /** Throws an {@link polycubes.InputException} if a piece has no placement. */
  Cover(Puzzle puzzle) {
    target = puzzle.target();
    List<Shape> forms = puzzle.pieces().stream().map(Shape::canonical).toList();
    kinds = forms.stream().distinct().toList();
    kindOfPiece = forms.stream().mapToInt(form -> target.size() + kinds.indexOf(form)).toArray();
    demand = new int[target.size() + kinds.size()];
    Arrays.fill(demand, 0, target.size(), 1);
    Arrays.stream(kindOfPiece).forEach(kind -> demand[kind]++);

    Map<Cell, Integer> cells = new HashMap<>();
    target.cells().forEach(cell -> cells.put(cell, cells.size()));
    List<int[]> all = new ArrayList<>();
    for (Shape form : kinds) {
      int before = all.size();
      for (Shape orientation : form.orientations()) {
        addPlacements(orientation, kindOfPiece[forms.indexOf(form)], cells, all);
      }
      if (all.size() == before) {
        throw PuzzleCheck.doesNotFit(puzzle, forms.indexOf(form));
      }
    }
    options = all.toArray(int[][]::new);
  }

  Shape target() {
    return target;
  }

  int cellCount() {
    return target.size();
  }

  int pieceCount() {
    return kindOfPiece.length;
  }

  boolean hasCopies() {
    return kinds.size() < pieceCount();
  }

  int itemCount() {
    return demand.length;
  }

  int optionCount() {
    return options.length;
  }

  /** How often a packing covers this item. */
  int demand(int item) {
    return demand[item];
  }

  /** The option's cells, ascending, and last its kind. The caller must not change the array. */
  int[] items(int option) {
    return options[option];
  }

  int kind(int option) {
    return options[option][options[option].length - 1];
  }

  /** The item of a target cell, or a negative number if the cell is outside. */
  int item(Cell cell) {
    return Collections.binarySearch(target.cells(), cell);
  }

  /** The kind that is the mirror image of this one, or −1 if the puzzle has none. */
  int mirrorKind(int kind) {
    int index = kinds.indexOf(kinds.get(kind - cellCount()).mirrored().canonical());
    return index < 0 ? -1 : cellCount() + index;
  }

  /** The placements of all pieces, with each copy counted. */
  long placements() {
    return IntStream.range(0, options.length).mapToLong(option -> demand[kind(option)]).sum();
  }

  /** For each item, an option of the packing that covers it. */
  int[] owners(int[] packing) {
    int[] owners = new int[demand.length];
    for (int option : packing) {
      for (int item : options[option]) {
        owners[item] = option;
      }
    }
    return owners;
  }

  /** The packing's placements in the order of the puzzle's pieces. */
  Solution solution(int[] packing) {
    BitSet unused = new BitSet();
    Arrays.stream(packing).forEach(unused::set);
    List<Shape> pieces = new ArrayList<>();
    for (int kind : kindOfPiece) {
      int option = unused.stream().filter(o -> kind(o) == kind).findFirst().orElseThrow();
      unused.clear(option);
      pieces.add(shape(option));
    }
    return new Solution(pieces);
  }

  Shape shape(int option) {
    int[] items = options[option];
    return new Shape(
        Arrays.stream(items, 0, items.length - 1).mapToObj(target.cells()::get).toList());
  }

  private void addPlacements(Shape piece, int kind, Map<Cell, Integer> cells, List<int[]> into) {
    int[] items = new int[piece.size() + 1];
    items[piece.size()] = kind;
    for (Cell anchor : target.cells()) {
      Cell offset = anchor.minus(piece.cells().get(0));
      int inside = 0;
      for (; inside < piece.size(); inside++) {
        items[inside] = cells.getOrDefault(piece.cells().get(inside).plus(offset), -1);
        if (items[inside] < 0) {
          break;
        }
      }
      if (inside == piece.size()) {
        into.add(items.clone());
      }
    }
  }
}
