package polycubes.soma;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import polycubes.InputException;

/** Every move between the solutions, and all that follows from them whichever twins are real. */
public final class MoveGraph {
  private final List<Move> moves;
  private final Map<Integer, List<Move>> bySize;
  private final List<List<Move>> movesAt = new ArrayList<>();
  private final List<Island> islands;
  private final Island[] islandOf = new Island[Solution.ALL.size()];
  private final Landmarks landmarks;
  private final List<String> names;

  /** The graph of what {@link Move#from} gives for every solution, in any order. */
  public MoveGraph(Collection<Move> found) {
    moves = found.stream().sorted(Move.ORDER).toList();
    bySize = moves.stream().collect(Collectors.groupingBy(Move::size));
    Solution.ALL.forEach(unused -> movesAt.add(new ArrayList<>()));
    for (Move move : moves) {
      movesAt.get(move.a()).add(move);
      movesAt.get(move.b()).add(move);
    }
    List<Move> twoPieceMoves = movesOfSize(2);
    islands = Island.find(twoPieceMoves);
    islands.forEach(island -> island.ids().forEach(id -> islandOf[id] = island));
    landmarks = Landmarks.find(movesAt, twoPieceMoves);
    names = Names.around(landmarks);
  }

  /** Finds the moves on this thread. */
  public static MoveGraph compute() {
    return new MoveGraph(Solution.ids().mapToObj(Move::from).flatMap(List::stream).toList());
  }

  /** Every move, by its ids and then its pieces. */
  public List<Move> moves() {
    return moves;
  }

  public List<Move> movesOfSize(int size) {
    return Collections.unmodifiableList(bySize.getOrDefault(size, List.of()));
  }

  /** The moves with this solution at either end. */
  public List<Move> movesAt(int id) {
    return Collections.unmodifiableList(movesAt.get(id));
  }

  /** The islands, largest first. */
  public List<Island> islands() {
    return islands;
  }

  public Island islandOf(int id) {
    return islandOf[id];
  }

  /**
   * The island with this name, in either case.
   *
   * @throws InputException if there is none
   */
  public Island island(String name) {
    return islands.stream()
        .filter(island -> island.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException("there is no island '" + name + "': use A to Y, or Z1 to Z15"));
  }

  public Landmarks landmarks() {
    return landmarks;
  }

  /** A solution's SOMATYPE and letter, such as {@code B2f}: its label wherever it is real. */
  public String name(int id) {
    return names.get(id);
  }
}
