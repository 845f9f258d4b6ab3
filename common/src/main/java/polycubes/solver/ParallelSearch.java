package polycubes.solver;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import polycubes.solver.Result.Ending;

/** One run of a search on all cores: the top of its tree is cut into branches for the threads. */
final class ParallelSearch {
  private static final int THREADS = Runtime.getRuntime().availableProcessors();

  /** Enough that the threads finish together and progress moves in small steps. */
  private static final int BRANCHES = Math.max(512, 32 * THREADS);

  private static final long TICK = TimeUnit.SECONDS.toNanos(1);

  private final Supplier<Search> searches;
  private final int pieceCount;
  private final DoubleAdder done = new DoubleAdder();

  ParallelSearch(Supplier<Search> searches, int pieceCount) {
    this.searches = searches;
    this.pieceCount = pieceCount;
  }

  /**
   * Offers each packing, from several threads, until the visitor returns false or the time is up.
   * No thread is left running.
   *
   * @param progress takes the share of the tree that is done, once a second
   */
  Ending run(Predicate<int[]> visitor, Duration timeout, DoubleConsumer progress) {
    long start = System.nanoTime();
    Queue<Branch> branches = new ConcurrentLinkedQueue<>(split());
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
    try {
      for (int i = 0; i < THREADS; i++) {
        Future<Boolean> unused = workers.submit(() -> work(branches, visitor));
      }
      for (int running = THREADS; running > 0; ) {
        long left = timeout.toNanos() - (System.nanoTime() - start);
        Future<Boolean> worker = workers.poll(Math.min(left, TICK), TimeUnit.NANOSECONDS);
        if (worker != null) {
          if (!worker.get()) {
            return Ending.LIMIT;
          }
          running--;
        } else if (left <= TICK) {
          return Ending.TIMEOUT;
        } else {
          progress.accept(done.sum());
        }
      }
      return Ending.COMPLETE;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the search was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException("the search failed: " + e.getCause(), e);
    } finally {
      stop(pool);
    }
  }

  /** Expands the tree breadth first. Siblings have equal shares, and dead ends count as done. */
  private Queue<Branch> split() {
    Search search = searches.get();
    Queue<Branch> branches = new ArrayDeque<>();
    branches.add(new Branch(new int[0], 1));
    while (!branches.isEmpty()
        && branches.size() < BRANCHES
        && branches.element().prefix.length < pieceCount) {
      Branch branch = branches.remove();
      int[] choices = search.choices(branch.prefix);
      done.add(choices.length == 0 ? branch.share : 0);
      for (int option : choices) {
        int[] prefix = Arrays.copyOf(branch.prefix, branch.prefix.length + 1);
        prefix[branch.prefix.length] = option;
        branches.add(new Branch(prefix, branch.share / choices.length));
      }
    }
    return branches;
  }

  private boolean work(Queue<Branch> branches, Predicate<int[]> visitor) {
    Search search = searches.get();
    for (Branch branch = branches.poll(); branch != null; branch = branches.poll()) {
      if (!search.run(branch.prefix, visitor)) {
        return false;
      }
      done.add(branch.share);
    }
    return true;
  }

  private static void stop(ExecutorService pool) {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Branch {
    final int[] prefix;
    final double share;

    Branch(int[] prefix, double share) {
      this.prefix = prefix;
      this.share = share;
    }
  }
}
