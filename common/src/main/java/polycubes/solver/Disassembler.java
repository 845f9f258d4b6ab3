package polycubes.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;
import polycubes.solver.Assembly.Step;
import polycubes.solver.Assembly.Verdict;
import polycubes.solver.Cluster.Move;

/**
 * Takes a solution apart: slides groups one cell at a time, breadth first, until one can leave, and
 * then does the same with both halves.
 *
 * <p>Moves can be undone and fewer pieces never block more, so the first split found is as good as
 * any and there is no backtracking over splits.
 */
final class Disassembler {
  /** How many positions of one cluster are visited before the verdict is left undecided. */
  static final int MAX_POSITIONS = 20_000;

  private final int maxPositions;
  private final Deque<Step> steps = new ArrayDeque<>();

  private Disassembler(int maxPositions) {
    this.maxPositions = maxPositions;
  }

  static Assembly assembly(List<Shape> pieces, int maxPositions) {
    Disassembler disassembler = new Disassembler(maxPositions);
    List<Integer> all = IntStream.range(0, pieces.size()).boxed().toList();
    List<Cell> unmoved = Collections.nCopies(pieces.size(), Cell.ORIGIN);
    Verdict verdict = disassembler.takeApart(new Cluster(pieces, all, unmoved));
    return new Assembly(
        verdict, verdict == Verdict.COMES_APART ? List.copyOf(disassembler.steps) : List.of());
  }

  private Verdict takeApart(Cluster start) {
    if (start.members().size() == 1) {
      return Verdict.COMES_APART;
    }
    Set<List<Cell>> seen = new HashSet<>(Set.of(start.offsets()));
    Queue<Path> pending = new ArrayDeque<>(List.of(new Path(start, null, null)));
    while (!pending.isEmpty()) {
      if (seen.size() > maxPositions || Thread.currentThread().isInterrupted()) {
        return Verdict.UNDECIDED;
      }
      Path path = pending.remove();
      Optional<Move> exit = path.end().exit();
      if (exit.isPresent()) {
        recordSlides(path);
        return split(path.end(), exit.get());
      }
      for (Move slide : path.end().slides()) {
        Cluster next = path.end().after(slide);
        if (seen.add(next.offsets())) {
          pending.add(new Path(next, path, slide));
        }
      }
    }
    return Verdict.LOCKED;
  }

  private Verdict split(Cluster cluster, Move exit) {
    steps.push(undoing(cluster, exit, Step.FROM_AFAR));
    Verdict leaving = takeApart(cluster.only(exit.group()));
    Verdict staying = takeApart(cluster.only(cluster.others(exit.group())));
    return Collections.max(List.of(leaving, staying));
  }

  /** Records the path's slides, with each run of equal ones as one step. */
  private void recordSlides(Path path) {
    List<Move> slides = new ArrayList<>();
    for (Path at = path; at != null && at.last() != null; at = at.before()) {
      slides.add(0, at.last());
    }
    int run = 0;
    for (int i = 0; i < slides.size(); i++) {
      run++;
      if (i + 1 == slides.size() || !slides.get(i + 1).equals(slides.get(i))) {
        steps.push(undoing(path.end(), slides.get(i), run));
        run = 0;
      }
    }
  }

  private static Step undoing(Cluster cluster, Move move, int distance) {
    BitSet held = cluster.others(move.group());
    return new Step(
        cluster.members(move.group()),
        cluster.members(held),
        Cell.ORIGIN.minus(move.direction()),
        distance);
  }

  private record Path(Cluster end, @Nullable Path before, @Nullable Move last) {}
}
