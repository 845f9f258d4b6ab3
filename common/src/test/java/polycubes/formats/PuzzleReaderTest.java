package polycubes.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import polycubes.InputException;
import polycubes.geometry.Cube;
import polycubes.geometry.Shape;
import polycubes.solver.Puzzle;

class PuzzleReaderTest {
  private final PuzzleReader reader = new PuzzleReader(note -> {});

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4-007 4-007 5-026",
        "5-26,4-7,4-7",
        " 4-7; 4–7,\t5-26, ",
        "4-007x2 5-026",
        "2×4-7 5-26",
        "[\"4-007\", \"4-007\", \"5-026\"]",
        "xx|.x,x.|.. 4-7 5-26"
      })
  void readsListsAsTypedAndAsFiles(String list) {
    assertThat(key(list)).isEqualTo("4-007 4-007 5-026");
    assertThat(key(list.split(" "))).isEqualTo("4-007 4-007 5-026");
    assertThat(Reading.of(list + " # hard\n").key()).isEqualTo("4-007 4-007 5-026");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "xx|.x,x.|..",
        "xx|.x, x",
        "[\"xx|.x\", \"x.|..\"]",
        "burr_piece([\"xx|.x\", \"x.|..\"]);"
      })
  void readsAPieceDrawnOnTheCommandLine(String drawing) {
    assertThat(key(drawing)).isEqualTo("4-007");
  }

  @Test
  void skipsAHeadingAndSaysSo() {
    Reading reading = Reading.of("My puzzle\n\npieces\n\"3-002 4-002\"\n,,\n4-003\n");
    assertThat(reading.key()).isEqualTo("3-002 4-002 4-003");
    assertThat(reading.notes()).containsExactly("skipped the heading 'My puzzle'");
    Reading.assertRefused("3-002\n26-May\n", "line 2: '26-May' is not a piece id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rank,pieces,difficulty\n1,3-002 5-026,1.2E-4\n",
        "Exported 2024-01-05\n\nDifficulty;Pieces\n\"33;0\";\"3-002;5-026\"\n;\n",
        "rank  pieces        r\n----  -----------  ---\n   1  3-002 5-026  336\n",
        "| mirror | id |\n|---|---|\n| 3-002 | 3-002 |\n| 5-026 | 5-026 |\n",
        "size\tpiece\n3\t3-2\n5\t5-26\n",
        "Soma cube\n=========\n3-002\n5-026\n"
      })
  void readsTheColumnOfPiecesFromATable(String table) {
    assertThat(Reading.of(table).key()).isEqualTo("3-002 5-026");
  }

  @Test
  void refusesEmptyAndEndlessText() {
    Reading.assertRefused(" \n", "it is empty");
    Reading.assertRefused("1-1" + " ".repeat(1_000_000), "the limit of a million characters");
  }

  @Test
  void everyClassicHasTheVolumeOfItsBox() {
    for (String name : PuzzleReader.knownNames()) {
      Puzzle puzzle = reader.puzzle(List.of(name));
      assertThat(puzzle.pieces().stream().mapToInt(Shape::size).sum())
          .as(name)
          .isEqualTo(puzzle.target().size());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Soma Cube, soma",
    "Mikusiński, steinhaus",
    "Coffin's Quartet, coffins-quartet",
    "Half Hour, half-hour"
  })
  void knowsNamesHoweverTheyAreWritten(String written, String name) {
    assertThat(reader.puzzle(List.of(written.split(" ")))).isEqualTo(reader.puzzle(List.of(name)));
  }

  @Test
  void joinsFilesAndIds() throws IOException {
    Path file = Files.writeString(folder.resolve("my pieces"), "3-002\r\n4-002\r\n");
    assertThat(key(file.toString(), "4-3")).isEqualTo("3-002 4-002 4-003");
    assertThat(reader.puzzle(List.of(file.toString())).target()).isEqualTo(Cube.SHAPE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '"',
      value = {
        "5-030 > there is no piece 5-030",
        "somma > known names: soma, diabolical",
        "gone.xmpuzzle > there is no file gone.xmpuzzle",
        "x.x > the piece 'x.x' is disconnected",
        "4-005x999999999 > more than the limit of 4096 cells",
        "3-002 bedlam soma > two different targets",
        ", > there are no pieces"
      })
  void namesTheFault(String argument, String message) {
    assertThatThrownBy(() -> key(argument))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsBoxSizes() {
    assertThat(PuzzleReader.box("3X4×5")).isEqualTo(Shape.box(3, 4, 5));
    assertThatThrownBy(() -> PuzzleReader.box("3x3")).hasMessageContaining("not a box size");
    assertThatThrownBy(() -> PuzzleReader.box("3x0x3")).hasMessageContaining("has no cells");
    assertThatThrownBy(() -> PuzzleReader.box("999x999x999")).hasMessageContaining("limit of 4096");
  }

  private String key(String... arguments) {
    return Reading.key(reader.puzzle(List.of(arguments)).pieces());
  }
}
