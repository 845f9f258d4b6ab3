package polycubes.soma;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongToIntFunction;

/**
 * Maximises a sum of terms over up to 64 binary variables, exactly, by variable elimination.
 * Variables are the bits of a {@code long}. The work is exponential only in the most variables that
 * one elimination ties together, so the variable with the fewest neighbours always goes next.
 */
final class Elimination {
  /** A score that depends only on the variables in its scope. */
  record Term(long scope, LongToIntFunction score) {}

  /** The settings of its neighbours under which a variable is better on than off. */
  private record Choice(long variable, long neighbours, Set<Long> onWhen) {}

  private static final long EVERY = -1L;

  private final List<Term> terms;

  private Elimination(List<Term> terms) {
    this.terms = new ArrayList<>(terms);
  }

  /** A best setting of the variables: always the same one, as a tie leaves a variable off. */
  static long maximise(List<Term> terms) {
    Elimination problem = new Elimination(terms);
    Deque<Choice> choices = new ArrayDeque<>();
    for (long left = problem.tiedTo(EVERY); left != 0; left = problem.tiedTo(EVERY)) {
      choices.push(problem.eliminate(problem.loneliest(left)));
    }
    long setting = 0;
    for (Choice choice : choices) {
      setting |= choice.onWhen.contains(setting & choice.neighbours) ? choice.variable : 0;
    }
    return setting;
  }

  private long loneliest(long variables) {
    long best = 0;
    int fewest = Integer.MAX_VALUE;
    for (long rest = variables; rest != 0; rest &= rest - 1) {
      int tied = Long.bitCount(tiedTo(Long.lowestOneBit(rest)));
      if (tied < fewest) {
        fewest = tied;
        best = Long.lowestOneBit(rest);
      }
    }
    return best;
  }

  /**
   * Replaces the variable's terms by one that holds their best sum for each setting of the rest.
   */
  private Choice eliminate(long variable) {
    List<Term> bucket = terms.stream().filter(term -> (term.scope & variable) != 0).toList();
    long neighbours = tiedTo(variable) & ~variable;
    Map<Long, Integer> best = new HashMap<>();
    Set<Long> onWhen = new HashSet<>();
    long setting = 0;
    do {
      int off = sum(bucket, setting);
      int on = sum(bucket, setting | variable);
      best.put(setting, Math.max(off, on));
      if (on > off) {
        onWhen.add(setting);
      }
      setting = nextSubset(setting, neighbours);
    } while (setting != 0);
    terms.removeIf(term -> (term.scope & variable) != 0);
    terms.add(new Term(neighbours, given -> best.getOrDefault(given & neighbours, 0)));
    return new Choice(variable, neighbours, onWhen);
  }

  /** The variables of all the terms that hold any of these. */
  private long tiedTo(long variables) {
    long tied = 0;
    for (Term term : terms) {
      tied |= (term.scope & variables) == 0 ? 0 : term.scope;
    }
    return tied;
  }

  private static int sum(List<Term> terms, long setting) {
    int sum = 0;
    for (Term term : terms) {
      sum += term.score.applyAsInt(setting);
    }
    return sum;
  }

  /** Counts up through the subsets of a set, and wraps round to the empty one. */
  private static long nextSubset(long subset, long set) {
    return (subset - set) & set;
  }
}
