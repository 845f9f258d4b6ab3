package polycubes.geometry;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the 24 rotations of the lattice about the origin.
 *
 * <p>Rotation {@code 4a + b} makes {@code b} quarter turns about the x axis and then points that
 * axis in the {@code a}-th direction. This is also how BurrTools numbers them.
 */
public record Rotation(int index) {
  public static final int COUNT = 24;

  /** Every rotation in index order, the identity first. */
  public static final List<Rotation> ALL =
      IntStream.range(0, COUNT).mapToObj(Rotation::new).toList();

  public Rotation {
    if (index < 0 || index >= COUNT) {
      throw new IllegalArgumentException("no rotation has the number " + index);
    }
  }

  public Cell apply(Cell cell) {
    int x = cell.x();
    int y = cell.y();
    int z = cell.z();
    for (int turn = 0; turn < index % 4; turn++) {
      int oldY = y;
      y = -z;
      z = oldY;
    }
    return switch (index / 4) {
      case 0 -> new Cell(x, y, z);
      case 1 -> new Cell(-z, y, x);
      case 2 -> new Cell(-x, y, -z);
      case 3 -> new Cell(z, y, -x);
      case 4 -> new Cell(-y, x, z);
      default -> new Cell(y, -x, z);
    };
  }
}
