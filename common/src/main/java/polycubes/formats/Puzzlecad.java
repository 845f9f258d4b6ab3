package polycubes.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;

/**
 * Puzzlecad's notation for a shape: a string for each layer, bottom first. {@code |} separates
 * rows, y = 0 first, and characters run from x = 0. A letter is a cell, {@code .} is empty, and
 * braces after a cell hold annotations.
 */
public final class Puzzlecad {
  private Puzzlecad() {}

  /** The shape as it lies, as in {@code xx|.x} and {@code x.|..}, with every row at full length. */
  public static List<String> layers(Shape shape) {
    Shape placed = shape.normalised();
    Cell extent = placed.extent();
    List<String> layers = new ArrayList<>();
    for (int z = 0; z < extent.z(); z++) {
      StringJoiner rows = new StringJoiner("|");
      for (int y = 0; y < extent.y(); y++) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < extent.x(); x++) {
          row.append(placed.contains(new Cell(x, y, z)) ? 'x' : '.');
        }
        rows.add(row);
      }
      layers.add(rows.toString());
    }
    return List.copyOf(layers);
  }

  static Drawing draw(List<String> layers, String name) {
    Drawing drawing = new Drawing(name);
    for (int z = 0; z < layers.size(); z++) {
      drawLayer(layers.get(z), z, drawing);
    }
    return drawing;
  }

  private static void drawLayer(String layer, int z, Drawing drawing) {
    int x = 0;
    int y = 0;
    for (int at = 0; at < layer.length(); at++) {
      char mark = layer.charAt(at);
      if (mark == '|') {
        x = 0;
        y++;
      } else if (mark == '.') {
        x++;
      } else if (mark == '{') {
        at = skipAnnotation(layer, at, drawing);
      } else if (Character.isLetter(mark)) {
        drawing.add(new Cell(x++, y, z));
      } else {
        throw drawing.refusal(
            "has " + Words.quote(String.valueOf(mark)) + " where a letter, '.' or '|' belongs");
      }
    }
  }

  /** Returns the place of the closing brace. Labels are harmless; joints and cut cells are not. */
  private static int skipAnnotation(String layer, int open, Drawing drawing) {
    int close = open;
    for (int depth = 1; depth > 0; ) {
      if (++close == layer.length()) {
        throw drawing.refusal("has a '{' that is never closed");
      }
      depth += layer.charAt(close) == '{' ? 1 : layer.charAt(close) == '}' ? -1 : 0;
    }
    String annotation = layer.substring(open, close);
    if (annotation.contains("components=")) {
      throw drawing.refusal("has a cut cell (components=), and only whole cubes are supported");
    }
    return close;
  }
}
