package polycubes.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static polycubes.formats.Reading.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import polycubes.geometry.Shape;

class XmPuzzleReaderTest {
  static final String XML =
      """
      <?xml version="1.0"?>
      <puzzle version="2"><gridType type="0"/><colors/>
      <shapes>
      <voxel x="3" y="2" z="2" name="screw" type="0">##__#_#_____</voxel>
      <voxel x="1" y="1" z="1" type="0">#</voxel>
      <voxel x="2" y="2" z="2" name="box" type="0">########</voxel>
      <voxel x="2" y="1" z="1" name="unused" type="0">#1+</voxel>
      </shapes>
      <problems>
      <problem name="one"><shapes><shape id="0" count="1"/><shape id="1" min="4" max="4"/>
      <shape id="3" count="0"/></shapes><result id="2"/><bitmap/></problem>
      <problem><shapes><shape id="0" count="2"/></shapes><result id="2"/></problem>
      </problems></puzzle>
      """;

  @Test
  void readsTheFirstProblemAndSaysThatThereAreMore() {
    Reading reading = Reading.of(XML);
    assertThat(reading.key()).isEqualTo("1-001 1-001 1-001 1-001 4-007");
    assertThat(reading.target()).isEqualTo(Shape.box(2, 2, 2));
    assertThat(reading.notes()).singleElement().asString().contains("2 problems", "--problem");
  }

  @Test
  void readsAChosenProblemOfAGzippedFile(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("p.xmpuzzle"), TextFileTest.gzip(XML.getBytes(UTF_8)));
    PuzzleReader reader = new PuzzleReader(note -> {});
    List<String> arguments = List.of(file.toString());
    assertThat(Reading.key(reader.withProblem(2).puzzle(arguments).pieces()))
        .isEqualTo("4-007 4-007");
    assertThat(reader.figure(file)).isEqualTo(Shape.box(2, 2, 2));
    assertThatThrownBy(() -> reader.withProblem(3).puzzle(arguments))
        .hasMessage(file + ": there is no problem 3: it has 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`##__#_#_____` | `#1#__#_#_____` | shape S1 'screw' has colours",
        "`########` | `#######+` | shape S3 'box' has variable cells",
        "`##__#_#_____` | `#_#_________` | shape S1 'screw' is disconnected",
        "`########` | `#######` | is 2x2x2 but lists 7 cells",
        "min=\"4\" | min=\"0\" | shape S2 has a count range, 0 to 4",
        "gridType type=\"0\" | gridType type=\"2\" | grid type 2",
        "puzzle version=\"2\" | puzzle version=\"3\" | format version 3",
        "result id=\"2\" | result id=\"9\" | shape id 9, but there are 4 shapes",
        "result id=\"2\" | result id=\"4294967295\" | no result shape",
        "x=\"3\" | x=\"-3\" | <voxel> needs a whole number as its x",
        "</shapes> | </shape> | the XML is broken on line 8",
        "screw | &screw; | the XML is broken on line 4",
        "<puzzle | <!DOCTYPE puzzle [<!ENTITY a \"b\">]><puzzle | has a DTD"
      })
  void refusesByName(String good, String bad, String message) {
    assertRefused(XML.replace(good, bad), message);
  }

  @Test
  void refusesDeepNesting() {
    assertRefused("<puzzle>" + "<a>".repeat(100_000), "exceeds the limit");
  }
}
