package polycubes.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import polycubes.geometry.Shape;
import polycubes.solver.Assembly.Verdict;
import polycubes.solver.Result.Ending;
import polycubes.solver.Symmetries.Symmetry;

/** Counts and finds the solutions of one puzzle, in any target. Safe to share between threads. */
public final class Solver {
  /** The largest target, in cells. */
  public static final int MAX_CELLS = 256;

  /** More than any set of distinct pieces has in the cube. */
  private static final int MOST_LISTED = 150_000;

  private static final int SAMPLE = 10_000;

  private final Puzzle puzzle;
  private final Cover cover;
  private final Matrix matrix;
  private final List<Symmetry> group;
  private final Pivots pivots;
  private final Peeler peeler;

  private Solver(Puzzle puzzle) {
    this.puzzle = puzzle;
    cover = new Cover(puzzle);
    matrix = Matrix.full(cover);
    group = new Symmetries(cover).all();
    pivots = new Pivots(cover, matrix, group);
    peeler = new Peeler(cover);
  }

  /**
   * The solver for a puzzle.
   *
   * @throws polycubes.InputException if the target is too large, the volume is wrong, or a piece is
   *     disconnected or fits nowhere
   */
  public static Solver of(Puzzle puzzle) {
    PuzzleCheck.check(puzzle);
    return new Solver(puzzle);
  }

  /** r: the placements of the pieces in the empty target, with every copy of a piece counted. */
  public long placements() {
    return cover.placements();
  }

  /** A solution, one that comes apart if any does. It is the same on every run. */
  public Optional<Solution> first() {
    List<Solution> best = new ArrayList<>();
    Predicate<int[]> visitor =
        packing -> {
          boolean comesApart = peeler.verdict(packing) == Verdict.COMES_APART;
          if (comesApart || best.isEmpty()) {
            best.add(0, cover.solution(packing));
          }
          return !comesApart;
        };
    search().run(new int[0], visitor);
    return best.stream().findFirst();
  }

  /**
   * Searches on all cores. With no limit, a small puzzle with repeated pieces is first counted
   * without listing. If it has too many solutions to list, only a sample of them is examined.
   */
  public Result solve(Request request, Progress progress) {
    Supplier<Duration> left = countdown(request.timeout());
    Burnside burnside = new Burnside(cover);
    Optional<Counts> tooMany =
        request.limit() == Request.COUNT_ALL.limit() && cover.hasCopies() && burnside.applies()
            ? burnside
                .count(group, () -> left.get().isNegative())
                .filter(counts -> counts.upToRotation() > MOST_LISTED)
            : Optional.empty();
    long limit = tooMany.isPresent() ? Math.max(SAMPLE, request.keep()) : request.limit();
    Result listed =
        list(new Request(limit, left.get(), request.keep()), progress, Tally.REMEMBERED);
    return tooMany.map(listed::withExact).orElse(listed);
  }

  /** Meets and examines every solution that it counts. */
  Result list(Request request, Progress progress, int remembered) {
    Tally tally = new Tally(request, peeler, remembered);
    int[] order = pivots.order();
    Ending ending =
        run(
            packing -> tally.offer(new Orbit(packing, cover.owners(packing), group, order)),
            request.timeout(),
            share -> progress.report(share, tally.solutions()));
    return tally.result(ending, cover);
  }

  /**
   * The pieces that give a solvable puzzle when they alone are mirrored, by index, and only the
   * first of identical ones. Pieces not reached within the timeout are left out.
   */
  public List<Integer> solvableIfMirrored(Duration timeout, Progress progress) {
    Supplier<Duration> countdown = countdown(timeout);
    List<Shape> pieces = puzzle.pieces();
    List<Integer> found = new ArrayList<>();
    Set<Shape> tried = new HashSet<>();
    for (int i = 0; i < pieces.size(); i++) {
      Duration left = countdown.get();
      Shape form = pieces.get(i).canonical();
      Shape mirror = form.mirrored().canonical();
      int index = i;
      if (!left.isNegative()
          && !mirror.equals(form)
          && tried.add(form)
          && isSolvableWith(
              i, mirror, left, share -> progress.report((index + share) / pieces.size(), 0))) {
        found.add(i);
      }
    }
    return found;
  }

  private boolean isSolvableWith(int index, Shape piece, Duration left, DoubleConsumer progress) {
    if (piece.placementsIn(puzzle.target()).isEmpty()) {
      return false;
    }
    List<Shape> pieces = new ArrayList<>(puzzle.pieces());
    pieces.set(index, piece);
    Solver changed = new Solver(new Puzzle(pieces, puzzle.target()));
    return changed.run(packing -> false, left, progress) == Ending.LIMIT;
  }

  private Ending run(Predicate<int[]> visitor, Duration timeout, DoubleConsumer progress) {
    return new ParallelSearch(this::search, cover.pieceCount()).run(visitor, timeout, progress);
  }

  private static Supplier<Duration> countdown(Duration timeout) {
    long start = System.nanoTime();
    return () -> timeout.minusNanos(System.nanoTime() - start);
  }

  private Search search() {
    return new Search(cover, matrix, pivots);
  }
}
