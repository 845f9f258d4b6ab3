package polycubes.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import polycubes.InputException;
import polycubes.geometry.Cell;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;

/**
 * A printer's bed, in millimetres. Pieces are laid on it in rows, deepest first, each in the first
 * row that has room, with {@link #GAP} between their bounding boxes.
 */
public record Bed(double width, double depth) {
  static final double GAP = 5;

  /** Lets a piece fit a bed of exactly its own length, whatever the rounding. */
  private static final double SLACK = 1e-6;

  private static final Rotation QUARTER_TURN_ABOUT_Z = new Rotation(16);
  private static final String LENGTH = "(\\d{1,5}(?:\\.\\d{1,5})?)";
  private static final Pattern SIZE =
      Pattern.compile(LENGTH + "(?: ?[xX×*] ?" + LENGTH + ")?(?: ?mm)?");

  /** The bed of a size such as {@code 250x210}, or {@code 180} for a square one. */
  public static Bed parse(String size) {
    Matcher sides = SIZE.matcher(size.strip());
    if (!sides.matches()) {
      throw new InputException("'" + size + "' is not a bed size in mm such as 220x220");
    }
    double width = Double.parseDouble(sides.group(1));
    return new Bed(width, sides.group(2) == null ? width : Double.parseDouble(sides.group(2)));
  }

  /** Whether the piece fits, as it lies or given a quarter turn. */
  public boolean holds(PrintPose piece, Sizes sizes) {
    return fits(facing(piece, sizes), sizes);
  }

  /** As many plates as the pieces need. The bed must {@linkplain #holds hold} each of them. */
  public List<Mesh> plates(List<PrintPose> pieces, Sizes sizes) {
    List<Plate> plates = new ArrayList<>();
    List<Shape> deepestFirst =
        pieces.stream()
            .map(piece -> facing(piece, sizes))
            .sorted(Comparator.comparing((Shape shape) -> -shape.extent().y()))
            .toList();
    for (Shape shape : deepestFirst) {
      if (plates.stream().noneMatch(plate -> plate.place(shape))) {
        Plate fresh = new Plate(this, sizes);
        if (!fresh.place(shape)) {
          throw new IllegalArgumentException("the bed does not hold " + shape);
        }
        plates.add(fresh);
      }
    }
    return plates.stream().map(plate -> new Mesh(plate.triangles)).toList();
  }

  @Override
  public String toString() {
    return Sizes.format(width) + "x" + Sizes.format(depth);
  }

  private Shape facing(PrintPose piece, Sizes sizes) {
    return fits(piece.shape(), sizes) ? piece.shape() : piece.shape().rotated(QUARTER_TURN_ABOUT_Z);
  }

  private boolean fits(Shape shape, Sizes sizes) {
    Cell extent = shape.extent();
    return reaches(sizes.length(extent.x()), sizes.length(extent.y()));
  }

  private boolean reaches(double x, double y) {
    return x <= width + SLACK && y <= depth + SLACK;
  }

  /** One load of the bed. No piece is deeper than those placed before it. */
  private static final class Plate {
    private final Bed bed;
    private final Sizes sizes;
    private final List<Triangle> triangles = new ArrayList<>();

    /** For each row, where its next piece would go. */
    private final List<Point> rows = new ArrayList<>();

    private double nextRow;

    Plate(Bed bed, Sizes sizes) {
      this.bed = bed;
      this.sizes = sizes;
    }

    /** Adds the piece if there is room for it. */
    boolean place(Shape shape) {
      double width = sizes.length(shape.extent().x());
      double depth = sizes.length(shape.extent().y());
      int row = 0;
      while (row < rows.size() && !bed.reaches(rows.get(row).x() + width, 0)) {
        row++;
      }
      if (row == rows.size()) {
        if (!bed.reaches(width, nextRow + depth)) {
          return false;
        }
        rows.add(new Point(0, nextRow, 0));
        nextRow += depth + GAP;
      }
      Point corner = rows.get(row);
      triangles.addAll(Mesh.of(shape, sizes).moved(corner).triangles());
      rows.set(row, corner.plus(new Point(width + GAP, 0, 0)));
      return true;
    }
  }
}
