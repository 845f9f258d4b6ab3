package polycubes.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import polycubes.InputException;
import polycubes.geometry.Cell;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;

/**
 * Layer text, as in yass's {@code .soma} figures. Blank lines separate layers, top first. Spaces
 * and dots are empty, {@code #} starts a comment, and any other character is a cell. A drawing is
 * seen from above, back row first, so (column, row, layer) is (x, −y, −z).
 *
 * <p>The comments {@code # piece} and {@code # target} are headings that start a new drawing.
 */
final class LayerText {
  private static final Pattern HEADING =
      Pattern.compile("\\s*+#\\s*+(piece|target)\\b:?\\s*+\\S*+\\s*+", Pattern.CASE_INSENSITIVE);
  private static final String YASS_PIECES = "3ltzcpn";
  private static final Rotation HALF_TURN_ABOUT_X = new Rotation(2);

  private enum Role {
    UNTITLED,
    PIECE,
    TARGET
  }

  /** One drawing: its cells by the character that marks them. */
  private record Section(Role role, int line, Map<Integer, List<Cell>> marks) {
    Section(Role role, int line) {
      this(role, line, new LinkedHashMap<>());
    }

    Drawing whole(String name) {
      return drawing(name, marks.values().stream().flatMap(List::stream).toList());
    }
  }

  private final List<Section> sections = new ArrayList<>(List.of(new Section(Role.UNTITLED, 1)));
  private int cells;

  LayerText(String text) {
    int number = 0;
    int row = 0;
    int layer = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      number++;
      Matcher heading = HEADING.matcher(line);
      if (heading.matches()) {
        Role role = heading.group(1).equalsIgnoreCase("piece") ? Role.PIECE : Role.TARGET;
        sections.add(new Section(role, number));
      }
      String drawn = Words.uncommented(line).stripTrailing();
      if (!drawn.isEmpty()) {
        readRow(drawn, row++, layer, number);
      } else if (row > 0) {
        row = 0;
        layer++;
      }
    }
    sections.removeIf(section -> section.marks().isEmpty());
    if (sections.isEmpty()) {
      throw new InputException("there are no piece ids and no cells in it ('#' starts a comment)");
    }
  }

  static String draw(Shape shape) {
    Shape asRead = shape.rotated(HALF_TURN_ABOUT_X);
    return String.join("\n\n", Puzzlecad.layers(asRead)).replace('|', '\n') + "\n";
  }

  /** Reads the text as pieces, and a target if it has one. */
  void readPuzzle(Contents into) {
    for (Section section : sections) {
      if (section.role() == Role.TARGET) {
        into.setTarget(section.whole("the target").figure());
      } else if (section.marks().size() > 1) {
        readLettered(section, into);
      } else if (section.role() == Role.PIECE) {
        into.add(section.whole("the piece on line " + section.line()).piece(), 1);
      } else {
        section
            .whole("the drawing")
            .figure()
            .components()
            .forEach(piece -> into.add(piece.normalised(), 1));
      }
    }
  }

  /** Reads the text as a figure to fill: the drawing headed as the target, or the only one. */
  Shape readFigure(Consumer<String> notes) {
    List<Section> targets = sections.stream().filter(each -> each.role() == Role.TARGET).toList();
    List<Section> figures = targets.isEmpty() ? sections : targets;
    if (figures.size() > 1) {
      throw new InputException("it has " + figures.size() + " drawings, and a target is one");
    }
    Section figure = figures.get(0);
    if (figure.marks().size() > 1
        && figure.marks().keySet().stream().anyMatch(mark -> YASS_PIECES.indexOf(mark) >= 0)) {
      notes.accept(
          "the letters 3 l t z c p n count as plain cells here, though yass would pre-place Soma"
              + " pieces on them");
    }
    return figure.whole("the figure").figure();
  }

  /** Each character is a piece. Pieces that are drawn packed into a box have it as their target. */
  private void readLettered(Section section, Contents into) {
    section
        .marks()
        .forEach(
            (mark, marked) -> {
              String name =
                  "read as layer text, the piece drawn with "
                      + Words.quote(Character.toString(mark));
              into.add(drawing(name, marked).piece(), 1);
            });
    Shape whole = section.whole("the drawing").figure();
    Cell extent = whole.extent();
    if (sections.size() == 1 && whole.size() == extent.x() * extent.y() * extent.z()) {
      into.setTarget(whole);
    }
  }

  private void readRow(String drawn, int row, int layer, int line) {
    Map<Integer, List<Cell>> marks = sections.get(sections.size() - 1).marks();
    int[] characters = drawn.codePoints().toArray();
    for (int column = 0; column < characters.length; column++) {
      int mark = characters[column];
      if (mark == '\t') {
        throw new InputException("line " + line + " has a tab, whose width is unclear: use spaces");
      }
      if (Character.isISOControl(mark) || Character.getType(mark) == Character.FORMAT) {
        throw new InputException(
            "line %s has an invisible character, U+%04X".formatted(line, mark));
      }
      if (mark != '.' && !Character.isSpaceChar(mark)) {
        if (++cells > 2 * Drawing.MOST_CELLS) {
          throw new InputException(
              "it draws more than the limit of " + Drawing.MOST_CELLS + " cells");
        }
        marks
            .computeIfAbsent(mark, unseen -> new ArrayList<>())
            .add(new Cell(column, -row, -layer));
      }
    }
  }

  private static Drawing drawing(String name, List<Cell> cells) {
    Drawing drawing = new Drawing(name);
    cells.forEach(drawing::add);
    return drawing;
  }
}
