package polycubes.task.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import polycubes.Limit;
import polycubes.formats.PuzzleReader;
import polycubes.formats.PuzzleWriter;
import polycubes.geometry.Container;
import polycubes.geometry.Cube;
import polycubes.geometry.Door;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;
import polycubes.solver.Detail;
import polycubes.solver.Findings;
import polycubes.solver.Kind;
import polycubes.solver.Packing;
import polycubes.solver.Problem;
import polycubes.task.Listener;
import polycubes.task.film.Film;

/** A container with walls must give what the same puzzle gives with its box as a piece. */
class WallsTest {
  private static final Container BOX = Door.parse("2x2x1").into(Shape.box(3, 3, 2));

  @Test
  void aDoorUncoversTheCellsThatMustBeFilled() {
    Container lid = Door.parse("2x2").into(Shape.box(3, 3, 3));
    assertThat(lid.walls()).hasSize(125 - 27 - 9);
    assertThat(lid.required()).hasSize(4).allMatch(cell -> cell.z() == 2 && cell.x() < 2);
    assertThat(lid.symmetries()).hasSize(2);
    assertThat(BOX.walls()).hasSize(100 - 18 - 9 - 5);
    assertThat(Door.parse("2x2x2").into(Shape.box(3, 3, 3)).required()).hasSize(7);
    assertThatThrownBy(() -> Door.parse("5x2").into(Cube.SHAPE)).hasMessageContaining("too large");
    assertThatThrownBy(() -> Door.parse("2x99999999999").into(Cube.SHAPE))
        .hasMessageContaining("too large");
    assertThatThrownBy(() -> Door.parse("2")).hasMessageContaining("not a door size");
    assertThatThrownBy(() -> Door.parse("0x2")).hasMessageContaining("at least 1");
  }

  @Test
  void wallsBlockAsTheirExportedFrameDoesAndNeverMove() {
    Random random = new Random(23);
    List<Piece> pieces =
        Stream.of(4, 5)
            .flatMap(size -> Piece.allOfSize(size).stream())
            .filter(piece -> !piece.shape().placementsIn(BOX.target()).isEmpty())
            .toList();
    Set<Integer> levels = new HashSet<>();
    for (int round = 0; round < 25; round++) {
      Problem.Builder builder = Problem.builder(BOX);
      random.ints(3, 0, pieces.size()).forEach(i -> builder.add(Kind.of(pieces.get(i).shape())));
      Problem walled = builder.build();
      SolveResult ours = solve(walled);
      Optional<Packing> packing = ours.findings().packings().stream().findFirst();
      Findings framed = solve(read(PuzzleWriter.xmpuzzle(walled, packing))).findings();

      assertThat(read(PuzzleWriter.json(walled))).isEqualTo(walled);
      assertThat(read(PuzzleWriter.text(walled)).container()).isEqualTo(BOX);
      assertThat(ours.findings().counts()).isEqualTo(framed.counts());
      assertThat(ours.findings().comeApart()).isEqualTo(framed.comeApart());
      assertThat(ours.findings().level()).isEqualTo(framed.level());
      levels.add(ours.findings().level().orElse(0));
      if (packing.isPresent()) {
        Film film = Film.of(walled, packing.get(), Limit.NONE).orElseThrow();
        assertThat(film.hasWalls()).isTrue();
        assertThat(film.moves()).isNotEmpty().noneMatch(move -> move.moved().contains(3));
        assertThat(packing.get().assembly().comesApart()).isEqualTo(framed.level().isPresent());
      }
    }
    assertThat(levels).contains(0, 1, 2);
  }

  @Test
  void aSolutionMayBeDrawnInsideItsWalls() {
    Problem text = read("# wall: W\n# optional: +\nWWWW\nWAAW\nWW+B\nWWWW\n");
    assertThat(text.kinds()).hasSize(2);
    assertThat(text.container()).isEqualTo(read("====|==+B|=AA=|====").container());
    assertThat(text.container().walls()).hasSize(12);
    assertThatThrownBy(() -> read("# wall: W\n# piece\nxW\n")).hasMessageContaining("has walls");
    assertThatThrownBy(() -> read("# wall: +\n# optional: +\nx+\n"))
        .hasMessageContaining("another meaning");
  }

  private static SolveResult solve(Problem problem) {
    return new SolveRequest(problem, Detail.LEVELS, 1).run(Limit.NONE, Listener.SILENT);
  }

  private static Problem read(String text) {
    return PuzzleReader.withoutDisk(note -> {}).withFile("saved", text).problem(List.of("saved"));
  }
}
