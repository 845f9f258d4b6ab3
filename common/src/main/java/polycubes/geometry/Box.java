package polycubes.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import polycubes.Experimental;

/** The sides of a box along x, y and z, as someone typed them. Each user sets its own limits. */
@Experimental
public record Box(int width, int depth, int height) {
  private static final Pattern SIDES =
      Pattern.compile("(\\d++) *[xX×*,] *(\\d++)(?: *[xX×*,] *(\\d++))?");

  /** Reads a size such as {@code 3x4x5}, or {@code 6x10} for a flat box. Other text is no box. */
  public static Optional<Box> parse(String text) {
    return parse(text, 1);
  }

  /** The same, with the height that a size of two sides has. */
  static Optional<Box> parse(String text, int flatHeight) {
    Matcher sides = SIDES.matcher(text.strip());
    if (!sides.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new Box(
            side(sides.group(1)),
            side(sides.group(2)),
            sides.group(3) == null ? flatHeight : side(sides.group(3))));
  }

  /**
   * Every box of so many cells, once each, with its sides in rising order but a side of 1 last. The
   * most compact come first.
   */
  public static List<Box> allOfVolume(int cells) {
    List<Box> boxes = new ArrayList<>();
    for (int a = 1; (long) a * a * a <= cells; a++) {
      for (int b = a; cells % a == 0 && (long) a * b * b <= cells; b++) {
        if (cells / a % b == 0) {
          int c = cells / a / b;
          boxes.add(a == 1 ? new Box(b, c, 1) : new Box(a, b, c));
        }
      }
    }
    boxes.sort(Comparator.comparingLong(Box::surface));
    return List.copyOf(boxes);
  }

  public boolean isCube() {
    return width == depth && depth == height;
  }

  /** Whether the shape fits inside when it is turned the right way. */
  public boolean holds(Shape shape) {
    Cell extent = shape.extent();
    int[] needed = IntStream.of(extent.x(), extent.y(), extent.z()).sorted().toArray();
    int[] sides = IntStream.of(width, depth, height).sorted().toArray();
    return IntStream.range(0, 3).allMatch(i -> needed[i] <= sides[i]);
  }

  /** The number of its cells, or {@link Long#MAX_VALUE} if there are more. */
  public long volume() {
    return (long) ((double) width * depth * height);
  }

  /** Its cells, with a corner at the origin. Check the {@link #volume} first. */
  public Shape shape() {
    return Shape.box(width, depth, height);
  }

  /** Its size as {@link #parse} reads it: {@code 3x4x5}, or {@code 6x10} if it is flat. */
  @Override
  public String toString() {
    return width + "x" + depth + (height == 1 ? "" : "x" + height);
  }

  /** A side too long for an {@code int} becomes the largest one, which every limit refuses. */
  private static int side(String digits) {
    return (int) Double.parseDouble(digits);
  }

  private long surface() {
    return 2 * ((long) width * depth + (long) depth * height + (long) height * width);
  }
}
