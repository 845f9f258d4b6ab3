package polycubes.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Solves one puzzle. */
public final class Solver {
  /** The largest target, in cells. */
  public static final int MAX_CELLS = 256;

  private final Cover cover;

  private Solver(Cover cover) {
    this.cover = cover;
  }

  /**
   * The solver for a puzzle.
   *
   * @throws polycubes.InputException if the target is too large, the volume is wrong, or a piece is
   *     disconnected or fits nowhere
   */
  public static Solver of(Puzzle puzzle) {
    PuzzleCheck.check(puzzle);
    return new Solver(new Cover(puzzle));
  }

  /** A solution, one that comes apart if any does. It is the same on every run. */
  public Optional<Solution> first() {
    List<Solution> best = new ArrayList<>();
    Search.run(
        cover,
        packing -> {
          Solution solution = cover.solution(packing);
          boolean comesApart = solution.assembly().comesApart();
          if (comesApart || best.isEmpty()) {
            best.add(0, solution);
          }
          return !comesApart;
        });
    return best.stream().findFirst();
  }
}
