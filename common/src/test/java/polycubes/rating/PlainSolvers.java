package polycubes.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;
import polycubes.geometry.Rotation;

/** The measures as their definitions read, with no index, memo or use of symmetry. */
final class PlainSolvers {
  private record Move(int cells, List<Piece> left) {}

  private record Tree(long size, boolean fruitful, double effort) {}

  private record Attempt(double chance, double placements) {}

  private final List<Piece> pieces;
  private final Map<Piece, int[]> placements = new HashMap<>();
  private long made;

  PlainSolvers(List<Piece> pieces) {
    this.pieces = pieces;
    pieces.forEach(piece -> placements.put(piece, piece.placements()));
  }

  PlainSolvers mirrored() {
    return new PlainSolvers(pieces.stream().map(Piece::mirror).toList());
  }

  double effort() {
    return (tree(Cube.FULL, pieces).effort + mirrored().oneHandedEffort()) / 2;
  }

  double tries() {
    Attempt attempt = attempt(Cube.FULL, pieces);
    return attempt.placements / attempt.chance;
  }

  /** One solution from each class under rotation, as sorted masks. */
  List<List<Integer>> solutionsUpToRotation() {
    List<List<Integer>> all = new ArrayList<>();
    collect(Cube.FULL, pieces, List.of(), all);
    Set<List<Integer>> seen = new HashSet<>();
    List<List<Integer>> classes = new ArrayList<>();
    for (List<Integer> solution : all) {
      if (!seen.contains(solution)) {
        classes.add(solution);
        for (Rotation turn : Rotation.ALL) {
          seen.add(solution.stream().map(m -> Cube.rotate(m, turn.index())).sorted().toList());
        }
      }
    }
    return classes;
  }

  /** The placements that one run of the effort solver makes. */
  long playEffort(Random random) {
    made = 0;
    backtrack(Cube.FULL, pieces, random);
    return made;
  }

  /** The placements that one run of the tries solver makes. */
  long playTries(Random random) {
    long tries = 0;
    int region = Cube.FULL;
    List<Piece> left = pieces;
    while (region != 0) {
      List<Piece> shapes = largestShapes(left);
      List<Move> moves = moves(shapes.get(random.nextInt(shapes.size())), region, left);
      Collections.shuffle(moves, random);
      int before = region;
      region = Cube.FULL;
      left = pieces;
      for (Move move : moves) {
        tries++;
        if (isGood(move, before)) {
          region = before ^ move.cells;
          left = move.left;
          break;
        }
      }
    }
    return tries;
  }

  private double oneHandedEffort() {
    return tree(Cube.FULL, pieces).effort;
  }

  private Tree tree(int region, List<Piece> left) {
    if (region == 0) {
      return new Tree(0, true, 0);
    }
    List<Tree> children =
        firstCellMoves(region, left).stream().map(m -> tree(region ^ m.cells, m.left)).toList();
    double[] fruitful =
        children.stream().filter(Tree::fruitful).mapToDouble(c -> 1 + c.effort).toArray();
    double wasted = children.stream().filter(c -> !c.fruitful).mapToLong(c -> 1 + c.size).sum();
    return new Tree(
        children.stream().mapToLong(child -> 1 + child.size).sum(),
        fruitful.length > 0,
        wasted / (fruitful.length + 1) + Arrays.stream(fruitful).average().orElse(0));
  }

  private Attempt attempt(int region, List<Piece> left) {
    if (region == 0) {
      return new Attempt(1, 0);
    }
    List<Piece> shapes = largestShapes(left);
    double chance = 0;
    double count = 0;
    for (Piece shape : shapes) {
      List<Move> moves = moves(shape, region, left);
      List<Move> good = moves.stream().filter(move -> isGood(move, region)).toList();
      double bad = moves.size() - good.size();
      count += bad / (good.size() + 1);
      for (Move move : good) {
        Attempt rest = attempt(region ^ move.cells, move.left);
        chance += rest.chance / good.size();
        count += (1 + rest.placements) / good.size();
      }
    }
    return new Attempt(chance / shapes.size(), count / shapes.size());
  }

  private boolean isGood(Move move, int region) {
    int empty = region ^ move.cells;
    int pockets = 0;
    for (int rest = empty; rest != 0; rest ^= Cube.lowestComponent(rest)) {
      int part = Cube.lowestComponent(rest);
      pockets |= 2 * Integer.bitCount(part) <= Integer.bitCount(empty) ? part : 0;
    }
    return canFill(pockets, move.left);
  }

  private boolean canFill(int cells, List<Piece> left) {
    return cells == 0
        || firstCellMoves(cells, left).stream().anyMatch(m -> canFill(cells ^ m.cells, m.left));
  }

  private boolean backtrack(int region, List<Piece> left, Random random) {
    List<Move> moves = firstCellMoves(region, left);
    Collections.shuffle(moves, random);
    for (Move move : moves) {
      made++;
      if (backtrack(region ^ move.cells, move.left, random)) {
        return true;
      }
    }
    return region == 0;
  }

  private void collect(int region, List<Piece> left, List<Integer> path, List<List<Integer>> all) {
    if (region == 0) {
      all.add(path.stream().sorted().toList());
    }
    for (Move move : firstCellMoves(region, left)) {
      List<Integer> longer = new ArrayList<>(path);
      longer.add(move.cells);
      collect(region ^ move.cells, move.left, longer, all);
    }
  }

  private List<Move> firstCellMoves(int region, List<Piece> left) {
    List<Move> moves = new ArrayList<>();
    left.stream().distinct().forEach(shape -> moves.addAll(moves(shape, region, left)));
    moves.removeIf(move -> (move.cells & Integer.lowestOneBit(region)) == 0);
    return moves;
  }

  private List<Move> moves(Piece shape, int region, List<Piece> left) {
    List<Piece> others = new ArrayList<>(left);
    others.remove(shape);
    List<Move> moves = new ArrayList<>();
    for (int mask : Objects.requireNonNull(placements.get(shape))) {
      if ((mask & ~region) == 0) {
        moves.add(new Move(mask, others));
      }
    }
    return moves;
  }

  private static List<Piece> largestShapes(List<Piece> left) {
    int largest = Collections.max(left).size();
    return left.stream().filter(piece -> piece.size() == largest).distinct().toList();
  }
}
