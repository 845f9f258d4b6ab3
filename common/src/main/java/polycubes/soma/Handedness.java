package polycubes.soma;

import java.util.List;
import java.util.Locale;

/** A rule that chooses the real solution of each pair of twins. */
public enum Handedness {
  /**
   * B4f, B4e, R7c and R7d are real, and the other islands lie for the most 3-piece moves inside.
   */
  ANCHORED,
  /** The most 3-piece moves inside the map that whole islands allow. */
  BEST,
  /** As many as whole islands allow while B4f and B4e are real. */
  BEST_B4F,
  /** Peter-Orth's rule: in normal position, A touches the left side. */
  PETER_ORTH;

  private static final int LEFT_SIDE = 0b001_001_001__001_001_001__001_001_001;

  public Selection choose(MoveGraph graph) {
    Landmarks named = graph.landmarks();
    return switch (this) {
      case ANCHORED ->
          new IslandFlips(graph)
              .best(1, List.of(named.b4f(), named.b4e(), named.r7c(), named.diamond()));
      // These two only break ties: a map scores as its reflection does, and the Diamond not at all.
      case BEST -> new IslandFlips(graph).best(1, List.of(named.b4e(), named.diamond()));
      case BEST_B4F ->
          new IslandFlips(graph).best(1, List.of(named.b4f(), named.b4e(), named.diamond()));
      case PETER_ORTH ->
          Selection.where(id -> (Solution.of(id).cube().mask(SomaPiece.A) & LEFT_SIDE) != 0);
    };
  }

  /** The name that users type. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
