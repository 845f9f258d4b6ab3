package polycubes.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Decides which chain has the next turn, by successive halving. A chain's first few moves largely
 * settle how high it can get, so it pays to try very many chains briefly and a few for long.
 *
 * <p>Chains of about the same age form a <em>round</em>: those with 1 to 3 turns, with 4 to 15, and
 * so on. Every round has an equal share of the turns, and gives them to its best chain. About one
 * chain in four therefore reaches the next round.
 */
final class ChainPool {
  private final int mostInRound;

  /** No round is empty, and each has its best chain first. */
  private final NavigableMap<Integer, List<Chain>> rounds = new TreeMap<>();

  ChainPool(Collection<Chain> chains, int mostInRound) {
    this.mostInRound = mostInRound;
    chains.forEach(this::add);
  }

  void add(Chain chain) {
    int round = (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(chain.turns())) / 2;
    List<Chain> peers = rounds.computeIfAbsent(round, any -> new ArrayList<>());
    peers.add(chain);
    peers.sort(Chain.BEST_FIRST);
    if (peers.size() > mostInRound) {
      peers.remove(mostInRound);
    }
  }

  int rounds() {
    return rounds.size();
  }

  /** Takes out the best chain of a round. Any number will do: they wrap around, youngest first. */
  Chain take(int number) {
    int round = List.copyOf(rounds.keySet()).get(number % rounds());
    List<Chain> peers = Objects.requireNonNull(rounds.get(round));
    if (peers.size() == 1) {
      rounds.remove(round);
    }
    return peers.remove(0);
  }

  /** The best first. */
  List<Chain> chains() {
    return rounds.values().stream().flatMap(List::stream).sorted(Chain.BEST_FIRST).toList();
  }
}
