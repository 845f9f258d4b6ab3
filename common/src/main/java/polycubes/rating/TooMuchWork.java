package polycubes.rating;

/** A search passed its limit. Limits count steps, so a set gives up on every machine or on none. */
final class TooMuchWork extends RuntimeException {
  private static final long serialVersionUID = 1;
}
