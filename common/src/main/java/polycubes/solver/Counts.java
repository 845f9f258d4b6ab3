package polycubes.solver;

/**
 * A puzzle's solutions, with identical pieces interchangeable.
 *
 * @param oriented every turned copy counted: s
 * @param upToRotation orbits under the target's rotations
 * @param upToRotationAndReflection the same, with mirror images merged if the piece set and the
 *     target each equal their own
 * @param comeApart how many of the solutions up to rotation come apart by sliding
 * @param comeApartUpToReflection the same among those up to rotation and reflection
 * @param undecided how many of the solutions up to rotation are {@link Assembly.Verdict#UNDECIDED}
 */
public record Counts(
    long oriented,
    long upToRotation,
    long upToRotationAndReflection,
    long comeApart,
    long comeApartUpToReflection,
    long undecided) {}
