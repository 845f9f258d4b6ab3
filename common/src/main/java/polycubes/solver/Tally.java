package polycubes.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import polycubes.solver.Assembly.Verdict;
import polycubes.solver.Result.Ending;

/**
 * Counts each orbit once, for all threads of a search.
 *
 * <p>The search meets an orbit's least packing exactly once, and may meet others of it too.
 * Counting only the least takes no memory, but a search that is cut short may have met nothing but
 * others. So the first orbits are counted on sight and remembered.
 */
final class Tally {
  static final int REMEMBERED = 1 << 14;

  @SuppressWarnings("ArrayRecordComponent") // Only ever compared by the comparator below.
  private record Kept(Verdict verdict, int[] packing) {}

  private final Request request;
  private final Peeler peeler;
  private final int remembered;
  private final Set<Orbit> seen = new HashSet<>();

  /** Once this is set, {@code seen} never changes and is read without its lock. */
  private volatile boolean seenIsFull;

  private final NavigableSet<Kept> kept =
      new TreeSet<>(
          Comparator.comparing(Kept::verdict).thenComparing(Kept::packing, Arrays::compare));
  private Counts counts = Counts.NONE;
  private Counts comeApart = Counts.NONE;
  private long undecided;

  Tally(Request request, Peeler peeler, int remembered) {
    this.request = request;
    this.peeler = peeler;
    this.remembered = remembered;
  }

  /** Counts the orbit unless that is done elsewhere. Returns whether the search should go on. */
  boolean offer(Orbit orbit) {
    if (!isNew(orbit)) {
      return true;
    }
    Verdict verdict = peeler.verdict(orbit.solutions().get(0));
    return !Thread.currentThread().isInterrupted() && add(orbit, verdict);
  }

  synchronized long solutions() {
    return counts.upToRotation();
  }

  synchronized Result result(Ending ending, Cover cover) {
    List<Solution> solutions = kept.stream().map(Kept::packing).map(cover::solution).toList();
    return new Result(counts, ending, counts, comeApart, undecided, solutions);
  }

  private boolean isNew(Orbit orbit) {
    if (!seenIsFull) {
      synchronized (seen) {
        if (seen.size() < remembered) {
          return seen.add(orbit);
        }
        seenIsFull = true;
      }
    }
    return orbit.foundAsLeast() && !seen.contains(orbit);
  }

  private synchronized boolean add(Orbit orbit, Verdict verdict) {
    long room = request.limit() - counts.upToRotation();
    int taken = (int) Math.min(orbit.solutions().size(), room);
    if (taken > 0) {
      counts = counts.plus(orbit, taken);
      comeApart = verdict == Verdict.COMES_APART ? comeApart.plus(orbit, taken) : comeApart;
      undecided += verdict == Verdict.UNDECIDED ? taken : 0;
    }
    for (int i = 0; i < taken; i++) {
      keep(new Kept(verdict, orbit.solutions().get(i)));
    }
    return taken < room;
  }

  private void keep(Kept solution) {
    if (request.keep() > 0 && kept.add(solution) && kept.size() > request.keep()) {
      kept.pollLast();
    }
  }
}
