package polycubes.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import polycubes.InputException;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/**
 * Reads a BurrTools {@code .xmpuzzle}. Colours, variable cells and count ranges would change the
 * answer, so a problem that uses them is refused. Shapes that the problem does not use are not
 * looked at.
 */
final class XmPuzzleReader {
  private final List<Xml> voxels;
  private final List<Xml> problems;
  private final OptionalInt chosen;
  private final Consumer<String> notes;

  /** Takes the problem with the chosen number, from 1, or else the first. */
  XmPuzzleReader(String text, OptionalInt chosen, Consumer<String> notes) {
    Xml root = Xml.parse(text);
    if (!root.name().equals("puzzle")) {
      throw new InputException(
          "it is not a BurrTools puzzle: its root element is " + Words.quote(root.name()));
    }
    if (root.has("version") && !List.of(1, 2).contains(root.number("version"))) {
      throw new InputException(
          "it has format version " + root.number("version") + ", and only 1 and 2 are known");
    }
    for (Xml grid : root.children("gridType")) {
      if (grid.number("type") != 0) {
        throw new InputException(
            "it has grid type " + grid.number("type") + ", and only cubes (type 0) are supported");
      }
    }
    this.voxels = root.grandchildren("shapes", "voxel");
    this.problems = root.grandchildren("problems", "problem");
    this.chosen = chosen;
    this.notes = notes;
  }

  static boolean isXml(String text) {
    return text.stripLeading().startsWith("<");
  }

  void readPuzzle(Contents into) {
    if (problems.isEmpty() && chosen.isEmpty()) {
      notes.accept("it has no problem, so each of its shapes is taken as a piece");
      for (int id = 0; id < voxels.size(); id++) {
        into.add(draw(id).piece(), 1);
      }
      return;
    }
    Xml problem = problem();
    Map<Integer, Shape> drawn = new HashMap<>();
    for (Xml use : problem.grandchildren("shapes", "shape")) {
      int copies = copies(use);
      if (copies > 0) {
        into.add(drawn.computeIfAbsent(use.number("id"), id -> draw(id).piece()), copies);
      }
    }
    into.setTarget(result(problem));
  }

  /** The problem's result or, in a file with no problem, its only shape. */
  Shape readFigure() {
    return problems.isEmpty() && voxels.size() == 1 ? draw(0).figure() : result(problem());
  }

  private Xml problem() {
    int number = chosen.orElse(1);
    if (number < 1 || number > problems.size()) {
      throw new InputException("there is no problem " + number + ": it has " + problems.size());
    }
    Xml problem = problems.get(number - 1);
    if (chosen.isEmpty() && problems.size() > 1) {
      notes.accept(
          "it has %s problems. This is the first%s; --problem N takes another"
              .formatted(problems.size(), label(problem)));
    }
    return problem;
  }

  private Shape result(Xml problem) {
    List<Xml> results = problem.children("result");
    // BurrTools writes 2^32 - 1 as the id of a result that has not been chosen yet.
    if (results.isEmpty() || List.of("4294967295", "-1").contains(results.get(0).attribute("id"))) {
      throw new InputException("the problem has no result shape");
    }
    return draw(results.get(0).number("id")).figure();
  }

  private int copies(Xml use) {
    if (use.has("count")) {
      return use.number("count");
    }
    if (use.number("min") != use.number("max")) {
      throw new InputException(
          "%s has a count range, %s to %s, which is not supported: give it one count"
              .formatted(name(use.number("id")), use.number("min"), use.number("max")));
    }
    return use.number("min");
  }

  private Drawing draw(int id) {
    Drawing drawing = new Drawing(name(id));
    Xml voxel = voxels.get(id);
    int width = voxel.number("x");
    int depth = voxel.number("y");
    int height = voxel.number("z");
    String cells = voxel.text().replaceAll("\\s+", "");
    if (cells.chars().anyMatch(Character::isDigit)) {
      throw drawing.refusal("has colours, which are not supported: clear them in BurrTools");
    }
    if (cells.contains("+")) {
      throw drawing.refusal("has variable cells (+), which are not supported: make them fixed");
    }
    if (cells.length() != (double) width * depth * height) {
      throw drawing.refusal(
          "is %sx%sx%s but lists %s cells".formatted(width, depth, height, cells.length()));
    }
    for (int i = 0; i < cells.length(); i++) {
      if (cells.charAt(i) == '#') {
        drawing.add(new Cell(i % width, i / width % depth, i / width / depth));
      } else if (cells.charAt(i) != '_') {
        throw drawing.refusal(
            "has " + Words.quote(cells.substring(i, i + 1)) + " where '#' or '_' belongs");
      }
    }
    return drawing;
  }

  /** BurrTools shows the shape with id 0 as S1. */
  private String name(int id) {
    if (id >= voxels.size()) {
      throw new InputException(
          "the problem uses shape id " + id + ", but there are " + voxels.size() + " shapes");
    }
    return "shape S" + (id + 1) + label(voxels.get(id));
  }

  private static String label(Xml named) {
    return named.attribute("name").isEmpty() ? "" : " " + Words.quote(named.attribute("name"));
  }
}
