package polycubes.design;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A search between two waves. Every other task of a wave tries new chains, and hands in its best.
 * Each of the rest carries on with one chain, as a turn in the {@link ChainPool} of all those.
 *
 * @param steps the steps of all waves so far
 * @param best no two are {@link Variety alike}
 */
public record Population(int waves, long steps, List<Chain> chains, List<Design> best) {
  public static final Population EMPTY = new Population(0, 0, List.of(), List.of());

  private static final int FEWEST_IN_ROUND = 8;

  /** Where each task of the next wave starts. Several may carry on with the same chain. */
  public List<Chain> starts(int tasks) {
    ChainPool pool = new ChainPool(chains, Integer.MAX_VALUE);
    List<Chain> starts = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      if (task % 2 == 0 || chains.isEmpty()) {
        starts.add(Chain.FRESH);
      } else {
        Chain chain = pool.take(waves * (tasks / 2) + task / 2);
        pool.add(chain.withTurns(chain.turns() + 1));
        starts.add(chain);
      }
    }
    return starts;
  }

  /** The seed of the next wave's first task. The others count up from it. */
  public long firstSeed(long seed) {
    return new SplittableRandom(seed).nextLong() + ((long) waves << Integer.SIZE);
  }

  /** The least merit that could still enter a list of this length. */
  public int floor(DesignSpec spec, int top) {
    int entry = best.size() < top ? 0 : spec.merit(best.get(top - 1));
    // Twists take seconds to confirm, which is not spent on designs that are behind the best.
    return spec.needsTwists() && !best.isEmpty() ? spec.merit(best.get(0)) : entry;
  }

  /** The search after a wave with these outcomes, in the order of its tasks. */
  public Population after(DesignSpec spec, List<Annealer.Outcome> wave, int top) {
    return new Population(
        waves + 1,
        steps + wave.stream().mapToLong(Annealer.Outcome::steps).sum(),
        chainsAfter(wave),
        Variety.firstDistinct(
            spec,
            Stream.concat(best.stream(), wave.stream().flatMap(outcome -> outcome.found().stream()))
                .sorted(Design.BEST_FIRST)
                .toList(),
            top));
  }

  /**
   * A stored search, ready to carry on. It loses the designs that fail the spec, as some that 1.1.0
   * took for unique do. That release's chains have no turns, and give way to its best designs.
   */
  public Population checked(DesignSpec spec) {
    DesignChecker checker = new DesignChecker(spec);
    List<Design> sound =
        best.stream().flatMap(one -> checker.examine(one.cells()).stream()).toList();
    return new Population(
        waves,
        steps,
        chains.stream().anyMatch(chain -> chain.turns() > 0)
            ? chains
            : sound.stream().map(one -> new Chain(one.cells(), spec.merit(one), 0, 1)).toList(),
        sound);
  }

  /** A chain that several tasks carried on with becomes the best of their outcomes. */
  private List<Chain> chainsAfter(List<Annealer.Outcome> wave) {
    Map<String, Chain> byStart = new LinkedHashMap<>();
    chains.forEach(chain -> byStart.put(chain.cells(), chain));
    List<Chain> starts = starts(wave.size());
    for (int task = 0; task < wave.size(); task++) {
      Chain start = starts.get(task);
      Chain end = wave.get(task).chain();
      if (!end.isFresh()) {
        byStart.merge(
            start.isFresh() ? end.cells() : start.cells(),
            end.withTurns(1),
            (one, other) ->
                (Chain.BEST_FIRST.compare(one, other) < 0 ? one : other)
                    .withTurns(one.turns() + 1));
      }
    }
    return new ChainPool(byStart.values(), Math.max(FEWEST_IN_ROUND, wave.size() / 4)).chains();
  }
}
