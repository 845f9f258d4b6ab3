package polycubes.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/**
 * Pieces that are still together, each at an offset from its place in the solution. Offsets are
 * relative to the first member, so equal positions have equal offsets.
 *
 * <p>A group can move when it holds every piece that its members would push. It is enough to try
 * the least such group around each piece: any larger move is a sequence of those.
 *
 * @param solution all pieces as they lie in the target
 * @param members indices into the solution; a group is a set of positions in this list
 */
record Cluster(List<Shape> solution, List<Integer> members, List<Cell> offsets) {
  /** Upwards comes first, so that pieces are put in from above where they can be. */
  private static final List<Cell> DIRECTIONS =
      List.of(4, 0, 1, 2, 3, 5).stream().map(Cell.STEPS::get).toList();

  record Move(BitSet group, Cell direction) {}

  Cluster {
    Cell first = offsets.get(0);
    offsets = offsets.stream().map(offset -> offset.minus(first)).toList();
  }

  /** The smallest group that can slide away from the others for good. */
  Optional<Move> exit() {
    return moves(Integer.MAX_VALUE).stream()
        .min(Comparator.comparingInt(move -> move.group().cardinality()));
  }

  /** The moves by one cell, smallest group first. */
  List<Move> slides() {
    return moves(1).stream()
        .sorted(Comparator.comparingInt(move -> move.group().cardinality()))
        .toList();
  }

  Cluster after(Move slide) {
    List<Cell> moved = new ArrayList<>(offsets);
    slide.group().stream().forEach(i -> moved.set(i, moved.get(i).plus(slide.direction())));
    return new Cluster(solution, members, moved);
  }

  Cluster only(BitSet group) {
    return new Cluster(solution, members(group), group.stream().mapToObj(offsets::get).toList());
  }

  List<Integer> members(BitSet group) {
    return group.stream().mapToObj(members::get).toList();
  }

  BitSet others(BitSet group) {
    BitSet others = (BitSet) group.clone();
    others.flip(0, members.size());
    return others;
  }

  private Set<Move> moves(int distance) {
    Set<Move> moves = new LinkedHashSet<>();
    for (Cell direction : DIRECTIONS) {
      for (BitSet group : closure(pushes(direction, distance))) {
        if (group.cardinality() < members.size()) {
          moves.add(new Move(group, direction));
        }
      }
    }
    return moves;
  }

  /** For each member, itself and those it would run into within the distance. */
  private BitSet[] pushes(Cell direction, int distance) {
    record Occupant(int member, int along) {}

    BitSet[] pushes = new BitSet[members.size()];
    Map<Cell, List<Occupant>> lines = new HashMap<>();
    for (int member = 0; member < pushes.length; member++) {
      pushes[member] = new BitSet();
      pushes[member].set(member);
      for (Cell home : solution.get(members.get(member)).cells()) {
        Cell cell = home.plus(offsets.get(member));
        int along = along(cell, direction);
        List<Occupant> line = lines.computeIfAbsent(line(cell, direction), k -> new ArrayList<>());
        for (Occupant other : line) {
          if (other.along() > along && other.along() - along <= distance) {
            pushes[member].set(other.member());
          } else if (other.along() < along && along - other.along() <= distance) {
            pushes[other.member()].set(member);
          }
        }
        line.add(new Occupant(member, along));
      }
    }
    return pushes;
  }

  /** How far the cell lies in this direction. */
  static int along(Cell cell, Cell direction) {
    return cell.x() * direction.x() + cell.y() * direction.y() + cell.z() * direction.z();
  }

  /** The same value for all cells on one line in this direction. */
  static Cell line(Cell cell, Cell direction) {
    return new Cell(
        direction.x() == 0 ? cell.x() : 0,
        direction.y() == 0 ? cell.y() : 0,
        direction.z() == 0 ? cell.z() : 0);
  }

  /** Warshall's transitive closure, in place. */
  private static BitSet[] closure(BitSet[] relation) {
    for (int via = 0; via < relation.length; via++) {
      for (BitSet reached : relation) {
        if (reached.get(via)) {
          reached.or(relation[via]);
        }
      }
    }
    return relation;
  }
}
