package polycubes.design;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import polycubes.search.Budget;

/**
 * Simulated annealing over dissections, in short turns. Each turn is a {@link MetropolisWalk} that
 * sets out from the best dissection of its {@link Chain}. A seed and a number of steps give the
 * same outcome on any machine. For one thread and one run.
 */
public final class Annealer {
  /** The steps of a turn, for each cell of the target that may change hands. */
  private static final int TURN_STEPS = 120;

  /** Twists come seldom, and each look for them counts as hundreds of steps. */
  private static final int TURN_STEPS_WITH_TWISTS = 200_000;

  private static final int MOST_IN_ROUND = 8;

  /** The fewest steps between two examinations, and how many of the solver's steps add one. */
  private static final int STEPS_BETWEEN_EXAMINATIONS = 2_000;

  private static final int SOLVER_STEPS_PER_STEP = 5;

  /** A first dissection costs about as much as this many changes. */
  private static final int STEPS_PER_START = 100;

  /**
   * What a run did.
   *
   * @param chain its best chain, which is fresh if none could be started
   * @param found the designs that it confirmed, best first
   */
  public record Outcome(Chain chain, List<Design> found, long steps) {}

  private final DesignSpec spec;
  private final Sites sites;
  private final SplittableRandom random;
  private final MetropolisWalk walk;
  private final DesignChecker checker;
  private final Budget budget;
  private final long turnSteps;
  private final ChainPool pool = new ChainPool(List.of(), MOST_IN_ROUND);
  private final List<Design> found = new ArrayList<>();
  private long steps;
  private long nextExamination;

  public Annealer(DesignSpec spec, long seed, Budget budget) {
    this.spec = spec;
    this.budget = budget;
    sites = new Sites(spec);
    random = new SplittableRandom(seed);
    walk = new MetropolisWalk(sites, random);
    checker = new DesignChecker(sites);
    boolean looksForTwists = spec.twists().isPresent();
    turnSteps =
        1L + sites.free.length * (long) (looksForTwists ? TURN_STEPS_WITH_TWISTS : TURN_STEPS);
    nextExamination =
        looksForTwists ? DesignChecker.STEPS_PER_TWIST_CHECK / SOLVER_STEPS_PER_STEP : 0;
  }

  /**
   * Anneals until the budget is spent, and reports designs whose merit is at least the floor.
   *
   * @param from the chain to carry on with. If it is fresh, many new chains compete for the turns
   */
  public Outcome run(Chain from, int floor) {
    if (!from.isFresh()) {
      pool.add(from);
    }
    try {
      while (true) {
        if (from.isFresh() || pool.rounds() == 0) {
          takeTurn(Chain.FRESH, floor);
        }
        for (int round = 0; round < pool.rounds(); round++) {
          takeTurn(pool.take(round), floor);
        }
      }
    } catch (Budget.Spent spent) {
      return new Outcome(
          pool.chains().stream().findFirst().orElse(Chain.FRESH),
          found.stream().sorted(Design.BEST_FIRST).toList(),
          steps);
    }
  }

  /** Puts the chain back in the pool afterwards, unless its start does not come apart. */
  private void takeTurn(Chain chain, int floor) {
    if (chain.isFresh()) {
      spend(STEPS_PER_START);
    }
    Optional<MutableDissection> start =
        (chain.isFresh() ? spec.start() : Optional.of(chain.cells()))
            .map(sketch -> new MutableDissection(sites, Dissection.parse(sites, sketch).owners()))
            .or(() -> RandomStart.of(sites, random));
    if (start.isEmpty() || !walk.setOut(start.get(), !chain.isFresh())) {
      return;
    }
    Peak peak = new Peak(chain, floor);
    long end = Math.max(steps + turnSteps, nextExamination);
    try {
      for (boolean moved = true; steps < end; moved = walk.step()) {
        if (moved && walk.faults() == 0) {
          peak.offer();
        }
        spend(1 + walk.takeExtraSteps());
      }
    } finally {
      pool.add(peak.chain());
    }
  }

  private void spend(long count) {
    for (long i = 0; i < count; i++) {
      budget.step();
      steps++;
    }
  }

  /**
   * The latest dissection of the highest merit in one turn. A new merit that reaches the floor
   * counts only once the checker confirms it. That is far slower than a step, so only the best of
   * the dissections since its last examination is put to it.
   */
  private final class Peak {
    private final int turns;
    private final int floor;
    private int merit = -1;
    private double score;
    private @Nullable Dissection dissection;
    private int waitingMerit;
    private double waitingScore;
    private @Nullable Dissection waiting;

    Peak(Chain chain, int floor) {
      this.floor = spec.needsTwists() ? Math.max(1, floor) : floor;
      turns = chain.turns();
      if (chain.peak() >= 0 && walk.faults() == 0) {
        reach(walk.dissection(), walk.merit(), chain.score());
      }
    }

    void offer() {
      int reached = walk.merit();
      if (reached == merit || (reached > merit && reached < floor)) {
        reach(walk.dissection(), reached, walk.score());
      } else if (reached > merit && (waiting == null || reached > waitingMerit)) {
        waiting = walk.dissection();
        waitingMerit = reached;
        waitingScore = walk.score();
      }
      if (steps >= nextExamination) {
        examine();
      }
    }

    /** The chain after this turn. One that has not met the spec goes on from where it is. */
    Chain chain() {
      examine();
      return dissection == null
          ? new Chain(walk.dissection().sketch(), -1 - walk.faults(), walk.score(), turns + 1)
          : new Chain(dissection.sketch(), merit, score, turns + 1);
    }

    private void reach(Dissection next, int nextMerit, double nextScore) {
      score = nextMerit == merit ? Math.max(score, nextScore) : nextScore;
      merit = nextMerit;
      dissection = next;
    }

    private void examine() {
      Dissection candidate = waiting;
      if (candidate == null) {
        return;
      }
      long before = checker.steps();
      Optional<Design> design = checker.examine(candidate);
      if (design.isPresent()) {
        found.add(design.get());
        reach(candidate, waitingMerit, waitingScore);
      }
      waiting = null;
      nextExamination =
          steps + STEPS_BETWEEN_EXAMINATIONS + (checker.steps() - before) / SOLVER_STEPS_PER_STEP;
    }
  }
}
