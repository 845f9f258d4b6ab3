package polycubes.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static polycubes.formats.Reading.assertRefused;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Shape;

class LayerTextTest {
  static final String HEADED = "# piece 1\nxx\n.x\n\nx\n# Piece two\nxx\n\n# target\nooo\nooo\n";

  private final List<String> notes = new ArrayList<>();

  @Test
  void keepsHandedness() {
    assertThat(Reading.of("**\n.*\n\n*.\n..\n").key()).isEqualTo("4-007");
    assertThat(Reading.of("*\n# the layer below\n\n**  # comment\n *\n").key()).isEqualTo("4-008");
  }

  @Test
  void eachLetterIsAPieceAndAPackedBoxIsTheTarget() {
    Reading packed = Reading.of("AAB\nACB\n");
    assertThat(packed.key()).isEqualTo("1-001 2-001 3-002");
    assertThat(packed.target()).isEqualTo(Shape.box(3, 2, 1));
    assertThat(Reading.of("AA BB\nA\n").target()).isNull();
  }

  @Test
  void piecesInOneCharacterAreToldApartByGaps() {
    assertThat(Reading.of("xx  xxx\nx\n").key()).isEqualTo("3-001 3-002");
  }

  @Test
  void terminalColoursAndMarkdownFencesAreNotCells() {
    assertThat(Reading.of("```text\n\033[32mxx\033[0m\nx\n```\n").key()).isEqualTo("3-002");
  }

  @Test
  void headingsSeparatePiecesAndTarget() {
    Reading reading = Reading.of(HEADED);
    assertThat(reading.key()).isEqualTo("2-001 4-007");
    assertThat(reading.target()).isEqualTo(Shape.box(3, 2, 1));
    assertThat(figure(HEADED)).isEqualTo(Shape.box(3, 2, 1));
  }

  @Test
  void aFigureMayBeInParts() {
    assertThat(figure("  o.o\n\n  o\n")).hasToString("0,0,0 0,0,1 2,0,1");
    assertThat(notes).isEmpty();
  }

  @Test
  void saysThatYassLettersPlaceNothing() {
    assertThat(figure("33o\n3oo\n")).isEqualTo(Shape.box(3, 2, 1));
    assertThat(notes).singleElement().asString().contains("pre-place");
  }

  @Test
  void namesTheFault() {
    assertRefused("ABA\n", "the piece drawn with 'A' is disconnected");
    assertRefused("\n# piece\nx.x\n", "the piece on line 2 is disconnected");
    assertRefused("xx\n\tx\n", "line 2 has a tab");
    assertRefused("xx\u200Bx\n", "line 1 has an invisible character, U+200B");
    assertRefused("###\n#..\n", "'#' starts a comment");
    assertRefused("x".repeat(201), "longer than the limit of 200 cells");
    assertRefused("x".repeat(100_000), "more than the limit of 4096 cells");
  }

  private Shape figure(String text) {
    return new PuzzleReader(notes::add).figure(text, notes::add);
  }
}
