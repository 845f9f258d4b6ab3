package polycubes.solver;

/** Hears from a running search about once a second, on the thread that started it. */
@FunctionalInterface
public interface Progress {
  Progress SILENT = (share, solutions) -> {};

  /**
   * Reports how far the search is.
   *
   * @param share a rough estimate of the work done, from 0 to 1
   * @param solutions found so far, up to rotation
   */
  void report(double share, long solutions);
}
