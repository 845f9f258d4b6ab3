package polycubes.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import polycubes.InputException;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;

/** What the text of a file reads as. */
record Reading(List<Shape> pieces, @Nullable Shape target, List<String> notes) {
  static Reading of(String text) {
    List<String> notes = new ArrayList<>();
    Contents contents = new Contents();
    new PuzzleReader(notes::add).read(text, contents, notes::add);
    return new Reading(contents.pieces(), contents.target(), notes);
  }

  static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> of(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  static String key(List<Shape> pieces) {
    return Piece.key(pieces.stream().map(shape -> Piece.identify(shape).orElseThrow()).toList());
  }

  String key() {
    return key(pieces);
  }
}
