package polycubes.job.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import polycubes.InputException;
import polycubes.solver.Puzzle;
import polycubes.solver.Solution;
import polycubes.solver.Solver;

/**
 * What to know of a puzzle before printing it.
 *
 * @param solution a packing, one that comes apart if any does
 * @param doubt why the printed pieces might not go together
 */
record Buildability(Optional<Solution> solution, Optional<String> doubt) {
  static Buildability of(Puzzle puzzle, Duration timeout) throws InterruptedException {
    return await(() -> Solver.of(puzzle).first(), timeout);
  }

  static Buildability await(Callable<Optional<Solution>> search, Duration timeout)
      throws InterruptedException {
    FutureTask<Optional<Solution>> task = new FutureTask<>(search);
    Thread searcher = new Thread(task, "first-solution");
    searcher.setDaemon(true);
    searcher.start();
    try {
      return task.get(timeout.toMillis(), TimeUnit.MILLISECONDS)
          .map(Buildability::solved)
          .orElseGet(() -> unsolved("these pieces have no solution"));
    } catch (TimeoutException late) {
      return unsolved(
          "found no solution that comes apart within %s s (--timeout allows longer)"
              .formatted(timeout.toSeconds()));
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof InputException fault) {
        return unsolved(String.valueOf(fault.getMessage()));
      }
      throw new IllegalStateException(failure);
    } finally {
      task.cancel(true);
    }
  }

  private static Buildability solved(Solution solution) {
    String stuck =
        "the pieces pack on paper, but no packing was found to come apart by sliding, so they"
            + " may never go together (twists are not modelled)";
    return new Buildability(
        Optional.of(solution),
        solution.assembly().comesApart() ? Optional.empty() : Optional.of(stuck));
  }

  private static Buildability unsolved(String reason) {
    return new Buildability(Optional.empty(), Optional.of(reason));
  }
}
