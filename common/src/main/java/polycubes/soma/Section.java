package polycubes.soma;

import java.util.Locale;

/** Where a move lies on a map: between real solutions, through the mirror, or behind it. */
public enum Section {
  REAL,
  MIRROR,
  REFLECTED;

  /** The name in the tables. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
