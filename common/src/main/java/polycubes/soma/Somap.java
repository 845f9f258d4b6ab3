package polycubes.soma;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import polycubes.InputException;
import polycubes.geometry.Cube;

/** The graph of moves under one choice of real solutions. All its labels differ. */
public final class Somap {
  private final MoveGraph graph;
  private final Selection selection;
  private final List<String> labels;
  private final Set<Move> connecting;

  public Somap(MoveGraph graph, Selection selection) {
    this.graph = graph;
    this.selection = selection;
    this.labels = label(graph, selection);
    this.connecting = spanningTree(graph, selection);
  }

  public MoveGraph graph() {
    return graph;
  }

  public boolean isReal(int id) {
    return selection.isReal(id);
  }

  /** Whichever of this solution and its twin is real. */
  public int realOf(int id) {
    return isReal(id) ? id : Solution.of(id).twin();
  }

  /** A real solution has the user's label or else its name. Its twin has the same, plus R. */
  public String label(int id) {
    return labels.get(id);
  }

  public Section section(Move move) {
    return section(move, selection);
  }

  /** Whether a move is in the smallest set that connects the map. */
  public boolean isConnecting(Move move) {
    return connecting.contains(move);
  }

  /**
   * The solution that a user means. The first of these to fit decides: a label, an id with or
   * without {@code #}, a name, a label or name in another case, "diamond", or a cube's 27 cells.
   *
   * @throws InputException if none fits
   */
  public int find(String text) {
    List<IntPredicate> readings =
        List.of(
            id -> label(id).equals(text),
            id -> text.matches("#?0*" + id),
            id -> graph.name(id).equals(text),
            id -> label(id).equalsIgnoreCase(text),
            id -> graph.name(id).equalsIgnoreCase(text),
            id -> id == graph.landmarks().diamond() && text.equalsIgnoreCase("diamond"));
    for (IntPredicate reading : readings) {
      int[] ids = Solution.ids().filter(reading).toArray();
      if (ids.length > 1) {
        throw new InputException(
            "'%s' could be %s or %s".formatted(text, label(ids[0]), label(ids[1])));
      } else if (ids.length == 1) {
        return ids[0];
      }
    }
    if (text.length() >= Cube.CELLS) {
      return Solution.of(Assembly.parse(text)).id();
    }
    throw new InputException(
        "there is no solution '%s': give a label such as %s, an id from 0 to %s, or 27 cells"
            .formatted(text, label(graph.landmarks().diamond()), labels.size() - 1));
  }

  private static Section section(Move move, Selection selection) {
    if (selection.isReal(move.a()) != selection.isReal(move.b())) {
      return Section.MIRROR;
    }
    return selection.isReal(move.a()) ? Section.REAL : Section.REFLECTED;
  }

  /** Where the user has given a solution's name to another one, the name gets a prime. */
  private static List<String> label(MoveGraph graph, Selection selection) {
    Set<String> taken = new HashSet<>();
    selection
        .labels()
        .values()
        .forEach(own -> taken.addAll(List.of(own, own + Selection.REFLECTED)));
    String[] labels = new String[Solution.ALL.size()];
    selection
        .labels()
        .forEach(
            (id, own) -> {
              labels[id] = own.isEmpty() ? primed(graph.name(id), taken) : own;
              labels[Solution.of(id).twin()] = labels[id] + Selection.REFLECTED;
            });
    return List.of(labels);
  }

  private static String primed(String name, Set<String> taken) {
    boolean free = !taken.contains(name) && !taken.contains(name + Selection.REFLECTED);
    return free ? name : primed(name + "'", taken);
  }

  /**
   * Kruskal's tree, which has the fewest moves and among those the fewest pieces. A move through
   * the mirror counts as reaching its far end's twin, and is used only where no real move will do.
   */
  private static Set<Move> spanningTree(MoveGraph graph, Selection selection) {
    Components pairs = new Components();
    Set<Move> tree = new HashSet<>();
    for (Section section : List.of(Section.REAL, Section.MIRROR)) {
      for (int size = Move.FEWEST_PIECES; size <= Move.MOST_PIECES; size++) {
        for (Move move : graph.movesOfSize(size)) {
          int a = Solution.of(move.a()).pair();
          int b = Solution.of(move.b()).pair();
          if (pairs.of(a) != pairs.of(b) && section(move, selection) == section) {
            pairs.join(a, b);
            tree.add(move);
          }
        }
      }
    }
    return tree;
  }
}
