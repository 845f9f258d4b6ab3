package polycubes.solver;

import java.util.List;
import polycubes.InputException;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;

/** The faults that rule a puzzle out before any search. Each message names the piece at fault. */
final class PuzzleCheck {
  private PuzzleCheck() {}

  static void check(Puzzle puzzle) {
    List<Shape> pieces = puzzle.pieces();
    Shape target = puzzle.target();
    if (target.size() > Solver.MAX_CELLS) {
      throw new InputException(
          "the target has " + target.size() + " cells, and the limit is " + Solver.MAX_CELLS);
    }
    for (int i = 0; i < pieces.size(); i++) {
      Shape piece = pieces.get(i);
      if (piece.size() > target.size()) {
        throw doesNotFit(puzzle, i);
      }
      if (!piece.isConnected()) {
        throw new InputException(
            name(puzzle, i) + " is disconnected: its cells must hang together face to face");
      }
    }
    int excess = pieces.stream().mapToInt(Shape::size).sum() - target.size();
    if (excess != 0) {
      throw new InputException(
          "wrong volume: the pieces have %s cells and the target has %s, which is %s too %s"
              .formatted(
                  target.size() + excess,
                  target.size(),
                  Math.abs(excess),
                  excess > 0 ? "many" : "few"));
    }
  }

  static InputException doesNotFit(Puzzle puzzle, int index) {
    Shape piece = puzzle.pieces().get(index);
    boolean mirrorFits =
        piece.size() <= puzzle.target().size()
            && !piece.mirrored().placementsIn(puzzle.target()).isEmpty();
    return new InputException(
        name(puzzle, index)
            + " does not fit into the target, however it is turned"
            + (mirrorFits ? "; its mirror image does" : ""));
  }

  private static String name(Puzzle puzzle, int index) {
    Shape shape = puzzle.pieces().get(index);
    String known = Piece.identify(shape).map(Piece::id).orElse(shape.size() + " cells");
    return "piece " + (index + 1) + " (" + known + ")";
  }
}
