package polycubes.solver;

/**
 * Solutions by the three conventions, with identical pieces interchangeable.
 *
 * @param oriented every turned copy counted: s
 * @param upToRotation orbits under the target's rotations
 * @param upToRotationAndReflection the same, with mirror images merged if the piece set and the
 *     target each equal their own
 */
public record Counts(long oriented, long upToRotation, long upToRotationAndReflection) {
  static final Counts NONE = new Counts(0, 0, 0);

  /** With one more orbit, of which this many solutions up to rotation are counted. */
  Counts plus(Orbit orbit, int solutions) {
    return new Counts(
        oriented + (long) solutions * orbit.orientations(),
        upToRotation + solutions,
        upToRotationAndReflection + 1);
  }
}
