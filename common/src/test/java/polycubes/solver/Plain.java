package polycubes.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import polycubes.geometry.Cell;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;

/** The definitions, written as plainly as possible, to test the solver against. */
final class Plain {
  private Plain() {}

  /** Every oriented solution. */
  static Set<Set<Shape>> solutions(Puzzle puzzle) {
    List<Shape> forms = puzzle.pieces().stream().map(Shape::canonical).toList();
    Map<Shape, List<Shape>> placements = new HashMap<>();
    forms.forEach(form -> placements.put(form, form.placementsIn(puzzle.target())));
    return fill(new HashSet<>(puzzle.target().cells()), forms, placements);
  }

  /** The orbits of the solutions under the moves that take one to another. */
  static Set<Set<Set<Shape>>> orbits(Set<Set<Shape>> solutions, Shape target, boolean reflect) {
    Set<Set<Set<Shape>>> orbits = new HashSet<>();
    Set<Set<Shape>> seen = new HashSet<>();
    for (Set<Shape> solution : solutions) {
      if (!seen.contains(solution)) {
        Set<Set<Shape>> orbit = turns(solution, target);
        if (reflect) {
          orbit.addAll(turns(solution.stream().map(Shape::mirrored).toList(), target));
        }
        orbit.retainAll(solutions);
        orbits.add(orbit);
        seen.addAll(orbit);
      }
    }
    return orbits;
  }

  /** Tries every subset in every direction from every position that can be reached. */
  static boolean comesApart(List<Shape> start) {
    Set<List<Shape>> seen = new HashSet<>(Set.of(start));
    Queue<List<Shape>> pending = new ArrayDeque<>(seen);
    while (start.size() > 1 && !pending.isEmpty()) {
      List<Shape> pieces = pending.remove();
      for (int subset = 2; subset < 1 << pieces.size(); subset += 2) {
        List<Shape> moving = select(pieces, subset);
        List<Shape> staying = select(pieces, ~subset);
        for (Cell step : Cell.STEPS) {
          if (canSlide(moving, staying, step, span(pieces))) {
            return comesApart(moving) && comesApart(staying);
          }
          if (canSlide(moving, staying, step, 1)) {
            List<Shape> next =
                pieces.stream().map(p -> moving.contains(p) ? p.translated(step) : p).toList();
            if (seen.add(next)) {
              pending.add(next);
            }
          }
        }
      }
    }
    return start.size() == 1;
  }

  static boolean canSlide(List<Shape> moving, List<Shape> staying, Cell step, int distance) {
    Set<Cell> obstacles = new HashSet<>(cells(staying));
    for (Cell start : cells(moving)) {
      Cell cell = start;
      for (int i = 0; i < distance; i++) {
        cell = cell.plus(step);
        if (obstacles.contains(cell)) {
          return false;
        }
      }
    }
    return true;
  }

  /** A distance after which any of these pieces is clear of all others. */
  static int span(List<Shape> pieces) {
    Cell extent = Shape.of(cells(pieces)).extent();
    return Math.max(extent.x(), Math.max(extent.y(), extent.z()));
  }

  static List<Cell> cells(Collection<Shape> pieces) {
    return pieces.stream().flatMap(piece -> piece.cells().stream()).toList();
  }

  private static Set<Set<Shape>> fill(
      Set<Cell> empty, List<Shape> forms, Map<Shape, List<Shape>> placements) {
    if (empty.isEmpty()) {
      return Set.of(Set.of());
    }
    Cell first = Collections.min(empty);
    Set<Set<Shape>> found = new HashSet<>();
    for (Shape form : Set.copyOf(forms)) {
      for (Shape placement : placements.get(form)) {
        if (placement.cells().get(0).equals(first) && empty.containsAll(placement.cells())) {
          Set<Cell> rest = new HashSet<>(empty);
          placement.cells().forEach(rest::remove);
          List<Shape> others = new ArrayList<>(forms);
          others.remove(form);
          for (Set<Shape> partial : fill(rest, others, placements)) {
            Set<Shape> solution = new HashSet<>(partial);
            solution.add(placement);
            found.add(solution);
          }
        }
      }
    }
    return found;
  }

  private static Set<Set<Shape>> turns(Collection<Shape> pieces, Shape target) {
    Set<Set<Shape>> turns = new HashSet<>();
    for (Rotation turn : Rotation.ALL) {
      List<Shape> turned = pieces.stream().map(piece -> piece.rotated(turn)).toList();
      Cell back = target.min().minus(Shape.of(cells(turned)).min());
      turns.add(turned.stream().map(p -> p.translated(back)).collect(Collectors.toSet()));
    }
    return turns;
  }

  private static List<Shape> select(List<Shape> pieces, int subset) {
    return pieces.stream().filter(p -> (subset >> pieces.indexOf(p) & 1) != 0).toList();
  }
}
