package polycubes.mesh;

/** A facet whose corners run anticlockwise when it is seen from outside the solid. */
public record Triangle(Point a, Point b, Point c) {
  /** The unit vector that points out of the solid. */
  public Point normal() {
    return b.minus(a).cross(c.minus(a)).unit();
  }

  Triangle moved(Point offset) {
    return new Triangle(a.plus(offset), b.plus(offset), c.plus(offset));
  }
}
