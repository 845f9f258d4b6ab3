package polycubes.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import polycubes.solver.Assembly.Verdict;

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
  private long oriented;
  private long upToRotation;
  private long orbits;
  private long comeApart;
  private long orbitsApart;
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

  synchronized Counts counts() {
    return new Counts(oriented, upToRotation, orbits, comeApart, orbitsApart, undecided);
  }

  synchronized List<int[]> kept() {
    return kept.stream().map(Kept::packing).toList();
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
    if (upToRotation == request.limit()) {
      return false;
    }
    int apart = verdict == Verdict.COMES_APART ? 1 : 0;
    orbits++;
    orbitsApart += apart;
    for (int[] packing : orbit.solutions()) {
      if (upToRotation < request.limit()) {
        upToRotation++;
        oriented += orbit.orientations();
        comeApart += apart;
        undecided += verdict == Verdict.UNDECIDED ? 1 : 0;
        keep(new Kept(verdict, packing));
      }
    }
    return upToRotation < request.limit();
  }

  private void keep(Kept solution) {
    if (request.keep() > 0 && kept.add(solution) && kept.size() > request.keep()) {
      kept.pollLast();
    }
  }
}
