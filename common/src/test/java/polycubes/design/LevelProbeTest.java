package polycubes.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import polycubes.Limit;
import polycubes.geometry.Cell;
import polycubes.geometry.Container;
import polycubes.geometry.Cube;
import polycubes.geometry.Door;
import polycubes.geometry.Shape;
import polycubes.motion.Disassembler;
import polycubes.motion.Groups;
import polycubes.motion.Motion;
import polycubes.search.Budget;

class LevelProbeTest {
  static Stream<DesignSpec> specs() {
    DesignTemplate cube = DesignTemplate.of(Container.of(Cube.SHAPE));
    return Stream.of(
        new DesignSpec(Shape.box(4, 4, 4), 3, 1, 1, 200, false),
        new DesignSpec(Shape.box(4, 4, 4), 8, 2, 1, 200, false),
        new DesignSpec(Shape.box(3, 4, 5), 5, 3, 1, 200, false),
        new DesignSpec(Shape.box(3, 3, 3), 2, 1, 1, 200, false),
        new DesignSpec(Shape.box(5, 5, 5), 4, 1, 1, 200, false),
        new DesignSpec(cube.behind(Door.parse("2x2x1")), 3, OptionalInt.empty(), 1, 27, false),
        new DesignSpec(cube.behindAnyDoors(9), 3, OptionalInt.empty(), 1, 27, false));
  }

  /** Compares the neighbours of a high level: locked, stuck later, lower and higher. */
  @ParameterizedTest
  @MethodSource("specs")
  void agreesWithTheDisassembler(DesignSpec spec) {
    Neighbours near = new Neighbours(spec);
    Set<Optional<Integer>> outcomes = new HashSet<>();
    near.visit(
        300,
        wasSeen -> {
          Dissection cut = near.dissection();
          assertThat(cut.pieces()).hasSize(spec.pieces()).allMatch(Shape::isConnected);
          assertThat(cut.fitsTemplate()).isTrue();
          Motion motion =
              new Disassembler(cut.container(), Groups.NONE, Budget.of(Limit.NONE))
                  .examine(cut.pieces());
          int level = near.level();
          boolean apart = level != LevelProbe.LOCKED && near.probe.movesAfterSplit() >= 0;
          assertThat(level).as(cut.sketch()).isEqualTo(motion.level());
          assertThat(apart).as(cut.sketch()).isEqualTo(motion.comesApart());
          outcomes.add(apart ? Optional.of(level) : Optional.empty());
          return apart && level > 1;
        });
    assertThat(outcomes).contains(Optional.empty()).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @MethodSource("specs")
  void aChangeThatNoLookSawLeavesTheSearchAsItWas(DesignSpec spec) {
    Neighbours near = new Neighbours(spec);
    List<List<Integer>> kept = new ArrayList<>(List.of(near.figures()));
    near.overlaps.forgetEarlierLooks();
    Set<Boolean> seen = new HashSet<>();
    near.visit(
        3_000,
        wasSeen -> {
          List<Integer> figures = near.figures();
          seen.add(wasSeen);
          if (!wasSeen) {
            assertThat(figures).isEqualTo(kept.get(kept.size() - 1));
          }
          if (figures.get(0) < kept.get(0).get(0)) {
            return false;
          }
          near.overlaps.forgetEarlierLooks();
          return kept.add(figures);
        });
    assertThat(seen).hasSize(2);
  }

  @Test
  void aNearLevelHasTheCollisionsThatTheShapesShow() {
    Neighbours near = new Neighbours(new DesignSpec(Shape.box(5, 5, 5), 4, 1, 24, 200, false));
    Set<Integer> counts = new HashSet<>();
    near.visit(
        3_000,
        wasSeen -> {
          int level = near.level();
          if (level == LevelProbe.LOCKED && near.probe.nearLevel(0.3, 0) != LevelProbe.LOCKED) {
            List<Shape> moved = near.after(near.probe.moves());
            assertThat(near.probe.collisions()).isEqualTo(fewestCollisions(moved));
            counts.add(near.probe.collisions());
            return true;
          }
          return level > 2;
        });
    assertThat(counts).contains(1, 2);
  }

  private static int fewestCollisions(List<Shape> pieces) {
    int fewest = Integer.MAX_VALUE;
    for (Shape piece : pieces) {
      Set<Cell> others = new HashSet<>();
      pieces.stream().filter(other -> !other.equals(piece)).forEach(o -> others.addAll(o.cells()));
      for (Cell step : Cell.STEPS) {
        long worst = 0;
        Shape sliding = piece;
        for (int distance = 1; distance <= 15; distance++) {
          sliding = sliding.translated(step);
          worst = Math.max(worst, sliding.cells().stream().filter(others::contains).count());
        }
        fewest = (int) Math.min(fewest, worst);
      }
    }
    return fewest;
  }

  /** Random changes to a dissection of a high level, with a probe on them. */
  private static final class Neighbours {
    final Sites sites;
    final MutableDissection work;
    final Overlaps overlaps;
    final LevelProbe probe;
    final ExitRoute route;

    Neighbours(DesignSpec spec) {
      sites = new Sites(spec);
      Chain chain = new Annealer(spec, 1, Budget.ofSteps(20_000)).run(Chain.FRESH, 999).chain();
      work = new MutableDissection(sites, Dissection.parse(sites, chain.cells()).owners());
      overlaps = new Overlaps(sites.graph, sites.bodies);
      for (int cell = 0; cell < sites.size(); cell++) {
        overlaps.give(cell, work.owner(cell));
      }
      probe = new LevelProbe(overlaps);
      route = new ExitRoute(overlaps, sites.bodies);
    }

    /** The visitor is told whether a look saw the change, and says whether to keep it. */
    void visit(int rounds, Predicate<Boolean> visitor) {
      assertThat(level()).isGreaterThan(LevelProbe.LOCKED);
      route.follow(probe.moves());
      Mutator mutator = new Mutator(sites, route, new SplittableRandom(sites.bodies));
      for (int round = 0; round < rounds; round++) {
        if (!mutator.change(work) || !visitor.test(work.show(overlaps))) {
          work.undo();
          work.show(overlaps);
        }
        work.keep();
      }
    }

    Dissection dissection() {
      return new Dissection(sites, work.owners());
    }

    int level() {
      return probe.level((1 << sites.bodies) - 1);
    }

    List<Integer> figures() {
      int level = level();
      return level == LevelProbe.LOCKED
          ? List.of(level)
          : List.of(level, probe.positions(), probe.exits(), probe.movesAfterSplit());
    }

    List<Shape> after(int[] moves) {
      List<Shape> pieces = new ArrayList<>(dissection().pieces());
      for (int at = 0; at < moves.length; at += ExitRoute.INTS_PER_MOVE) {
        for (Cell step : Cell.STEPS) {
          for (int piece = 0; piece < pieces.size(); piece++) {
            boolean isMoved =
                (moves[at] >> piece & 1) != 0
                    && overlaps.offset(step.x(), step.y(), step.z()) == moves[at + 1];
            for (int distance = 0; isMoved && distance < moves[at + 2]; distance++) {
              pieces.set(piece, pieces.get(piece).translated(step));
            }
          }
        }
      }
      return pieces;
    }
  }
}
