package polycubes.design;

import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import polycubes.motion.twist.Twister;

/**
 * A random walk over dissections, which takes each change that raises the score and some that lower
 * it, by Metropolis's rule. The score is the merit, and a little for what promises more.
 *
 * <p>A walk may set out with pieces of the wrong sizes, or short of a {@link Demand}. It then takes
 * any change that brings it nearer to the spec, and none that leads away. After that it may stray a
 * little, at a cost: a piece may be a few cells off its size, or a few cells may bar the way out.
 */
final class MetropolisWalk {
  /**
   * A walk takes a temperature in this range, over the side of a cube of the target's size. A large
   * target has more ways to lose a level, and so needs a colder walk.
   */
  private static final double COLDEST = 0.7;

  private static final double WARMEST = 1.45;

  /** High levels change by several moves at a time, so each one adds this share of heat. */
  private static final double HEAT_PER_LEVEL = 0.04;

  /** The score rewards many positions, since a dead end may later become a longer way out. */
  private static final double POSITIONS_WEIGHT = 0.2;

  /** At level 1, the score can only improve by having fewer pieces that slide out. */
  private static final double EXIT_COST = 0.7;

  /**
   * Where their number is free, holes cost a little, since small pieces rarely block each other.
   */
  private static final double HOLE_COST = 0.15;

  /** What the logarithm of a design's solutions costs, where it must have one. */
  private static final double RIVALS_WEIGHT = 0.4;

  /** Where the merit is the twists, many moves show that the pieces are entangled. */
  private static final double MOVE_WEIGHT = 0.25;

  /** In temperatures, the cost of a cell that bars the way out, and of a cell of misfit. */
  private static final double COLLISION_COST = 3.5;

  private static final double MISFIT_COST = 2;

  private static final int MOST_MISFIT = 4;

  /**
   * How the pieces slide apart.
   *
   * @param collisions the cells that bar the first split, which is 0 if they do come apart
   * @param moves those before the first split, for the {@link ExitRoute}
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Way(int level, int merit, double promise, int collisions, int[] moves) {}

  private final DesignSpec spec;
  private final Sites sites;
  private final SplittableRandom random;
  private final Mutator mutator;
  private final Overlaps overlaps;
  private final LevelProbe probe;
  private final ExitRoute route;
  private final @Nullable RivalCounter rivalCounter;
  private final @Nullable TwistProbe twistProbe;
  private final boolean solid;
  private double baseTemperature;
  private boolean mayStray;

  /** The highest level of this walk that no twist was found to shorten. */
  private int safeLevel;

  // Of the dissection that the walk last moved to.
  private MutableDissection work;
  private @Nullable Way way;
  private double score;
  private int merit;
  private int misfit;
  private int shortfall;
  private int rivals;

  MetropolisWalk(Sites sites, SplittableRandom random) {
    this.sites = sites;
    this.random = random;
    spec = sites.spec;
    solid = spec.isSolidBox();
    overlaps = new Overlaps(sites.graph, sites.bodies);
    probe = new LevelProbe(overlaps);
    route = new ExitRoute(overlaps, sites.bodies);
    mutator = new Mutator(sites, route, random);
    rivalCounter = RivalCounter.suits(spec) ? new RivalCounter(sites) : null;
    twistProbe = spec.twists().map(TwistProbe::new).orElse(null);
    work = new MutableDissection(sites, new byte[sites.size()]);
  }

  /**
   * Starts anew at a temperature of its own, and returns whether this dissection comes apart.
   *
   * @param isKnown whether an earlier walk has been there, so that no twist spoils its level
   */
  boolean setOut(MutableDissection start, boolean isKnown) {
    work = start;
    for (int cell = 0; cell < sites.size(); cell++) {
      overlaps.give(cell, work.owner(cell));
    }
    baseTemperature =
        (COLDEST + random.nextDouble() * (WARMEST - COLDEST))
            / StrictMath.cbrt(sites.target.length);
    mayStray = false;
    way = null;
    misfit = mutator.misfit(work);
    shortfall = Integer.MAX_VALUE;
    safeLevel = isKnown ? Integer.MAX_VALUE : 1;
    boolean comesApart = reaches(Double.NEGATIVE_INFINITY, true);
    safeLevel = way == null ? 1 : way.level;
    return comesApart;
  }

  /** Tries one change, and returns whether it was taken. */
  boolean step() {
    mayStray |= misfit + shortfall == 0;
    int changed = mutator.change(work) ? mutator.misfit(work) : Integer.MAX_VALUE;
    boolean accepted = false;
    if (changed <= (mayStray ? MOST_MISFIT : misfit)) {
      boolean mayDiffer = work.show(overlaps);
      double handicap = MISFIT_COST * (changed - misfit) + StrictMath.log(random.nextDouble());
      boolean isNeeded = !mayStray && (changed < misfit || shortfall > 0);
      accepted =
          reaches(
              isNeeded ? Double.NEGATIVE_INFINITY : score + temperature() * handicap, mayDiffer);
    }
    if (accepted) {
      misfit = changed;
    } else {
      work.undo();
      work.show(overlaps);
    }
    work.keep();
    return accepted;
  }

  Dissection dissection() {
    return new Dissection(sites, work.owners());
  }

  /** As {@link DesignSpec#merit} has it. */
  int merit() {
    return merit;
  }

  double score() {
    return score;
  }

  /** How far the dissection is from being a design, as far as the walk can tell. */
  int faults() {
    return misfit + shortfall + rivals + (way == null ? 0 : way.collisions);
  }

  /** The work of looking for twists since this was last asked. */
  long takeExtraSteps() {
    return twistProbe == null ? 0 : twistProbe.takeSteps();
  }

  private double temperature() {
    return baseTemperature * (1 + HEAT_PER_LEVEL * merit);
  }

  /**
   * Takes the dissection that the overlaps show, if it scores this much.
   *
   * @param mayDiffer false if its pieces are known to slide just as those of the last one do
   */
  private boolean reaches(double threshold, boolean mayDiffer) {
    if (twistProbe != null && spec.needsTwists()) {
      return reachesWithTwists(twistProbe, threshold);
    }
    double holesCost = spec.holes().isEmpty() ? HOLE_COST * mutator.holes(work) : 0;
    boolean searches = mayDiffer || way == null || way.collisions > 0;
    Way next = searches ? findWay(threshold + holesCost) : way;
    if (next == null) {
      return false;
    }
    double spare = next.merit + next.promise - holesCost - threshold;
    if (spare < 0) {
      return false;
    }
    boolean isOpen = next.collisions == 0;
    int others = isOpen ? rivals(spare) : rivals;
    double rivalsCost = RIVALS_WEIGHT * StrictMath.log(1 + others);
    if (rivalsCost > spare
        || !take(next.merit, next.promise - holesCost - rivalsCost, isOpen ? next.level : 1)) {
      return false;
    }
    rivals = others;
    if (searches) {
      way = next;
      overlaps.forgetEarlierLooks();
      route.follow(next.moves);
    }
    return true;
  }

  /** Null if the pieces do not nearly come apart, or if their way scores less than is wanted. */
  private @Nullable Way findWay(double wanted) {
    int level = probe.level((1 << sites.bodies) - 1);
    double promise =
        level == 1
            ? -EXIT_COST * probe.exits()
            : POSITIONS_WEIGHT * StrictMath.log(probe.positions());
    if (level == LevelProbe.LOCKED && mayStray) {
      double collisionCost = COLLISION_COST * temperature();
      level = probe.nearLevel(collisionCost, wanted - promise);
      promise -= collisionCost * probe.collisions();
    }
    if (level == LevelProbe.LOCKED || (!solid && level + promise < wanted)) {
      return null;
    }
    int collisions = probe.collisions();
    int[] moves = probe.moves();
    int later = probe.movesAfterSplit();
    return later < 0
        ? null
        : new Way(level, solid ? level + later : level, promise, collisions, moves);
  }

  /**
   * {@link #reaches} where the merit is the twists. In the open, some piece must first slide out.
   */
  private boolean reachesWithTwists(TwistProbe twists, double threshold) {
    int level = probe.level((1 << sites.bodies) - 1);
    if (level == LevelProbe.LOCKED && sites.walls < 0) {
      return false;
    }
    int later = level == LevelProbe.LOCKED ? -1 : probe.movesAfterSplit();
    Optional<Twister.Total> total =
        later < 0
            ? twists.takeApart(dissection())
            : Optional.of(new Twister.Total(0, level + later));
    if (total.isEmpty()) {
      return false;
    }
    int reached = total.get().twists();
    double promise = MOVE_WEIGHT * total.get().moves();
    return reached + promise >= threshold && take(reached, promise, 1);
  }

  /** Moves to a dissection, unless it is farther from the demands or a twist spoils its level. */
  private boolean take(int reached, double promise, int level) {
    int lacking = spec.demands().isEmpty() ? 0 : spec.shortfall(dissection());
    if (lacking > shortfall) {
      return false;
    }
    if (twistProbe != null && level > safeLevel) {
      if (twistProbe.mayShorten(dissection(), level)) {
        return false;
      }
      safeLevel = level;
    }
    shortfall = lacking;
    merit = reached;
    score = reached + promise;
    return true;
  }

  /** The other solutions, counted only until they cost more than the score can spare. */
  private int rivals(double spare) {
    return rivalCounter == null
        ? 0
        : rivalCounter.count(work, (int) StrictMath.exp(spare / RIVALS_WEIGHT));
  }
}
