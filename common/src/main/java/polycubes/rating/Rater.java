package polycubes.rating;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

/** Rates one set after another, and keeps the tables of the pieces it meets. Not thread-safe. */
public final class Rater {
  /** About 20 MB of tables. */
  private static final int MOST_PIECES_KEPT = 2048;

  private final Map<Piece, Placements> tables = new HashMap<>();
  private final Memo memo = new Memo();

  public Rating rate(List<Piece> pieces) {
    int orientations = pieces.stream().mapToInt(piece -> table(piece).orientations()).sum();
    if (pieces.stream().mapToInt(Piece::size).sum() != Cube.CELLS) {
      return unsolvable(orientations);
    }
    Bag bag = new Bag(pieces, this::table);
    OptionalDouble effort = OptionalDouble.empty();
    try {
      double cost = Effort.of(bag, memo);
      if (!Cost.isFruitful(cost)) {
        return unsolvable(orientations);
      }
      Bag mirrored = new Bag(pieces.stream().map(p -> table(p).mirror()).toList(), this::table);
      effort = OptionalDouble.of((Cost.below(cost) + Cost.below(Effort.of(mirrored, memo))) / 2);
    } catch (TooMuchWork givenUp) {
      // The other measures search in other ways, and may still be in reach.
    }
    return new Rating(orientations, comeApart(bag), effort, tries(bag));
  }

  private static OptionalLong comeApart(Bag bag) {
    try {
      return OptionalLong.of(Solutions.countUpToRotation(bag, Disassembly::comesApart));
    } catch (TooMuchWork givenUp) {
      return OptionalLong.empty();
    }
  }

  private OptionalDouble tries(Bag bag) {
    try {
      double cost = Tries.of(bag, memo);
      return Cost.isFruitful(cost) ? OptionalDouble.of(Cost.below(cost)) : OptionalDouble.empty();
    } catch (TooMuchWork givenUp) {
      return OptionalDouble.empty();
    }
  }

  private static Rating unsolvable(int orientations) {
    return new Rating(
        orientations, OptionalLong.of(0), OptionalDouble.empty(), OptionalDouble.empty());
  }

  private Placements table(Piece piece) {
    if (tables.size() > MOST_PIECES_KEPT) {
      tables.clear();
    }
    return tables.computeIfAbsent(piece, Placements::new);
  }
}
