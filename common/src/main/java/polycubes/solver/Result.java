package polycubes.solver;

import java.util.List;

/**
 * What a search found.
 *
 * @param counts exact if the search is complete, and lower bounds otherwise
 * @param solutions distinct up to rotation, those that come apart first. A complete search returns
 *     the same ones on every run.
 */
public record Result(Counts counts, Ending ending, List<Solution> solutions) {
  public Result {
    solutions = List.copyOf(solutions);
  }

  /** Why the search ended. */
  public enum Ending {
    COMPLETE,
    LIMIT,
    TIMEOUT
  }
}
