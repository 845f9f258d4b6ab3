package polycubes.rating;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a search knows of positions, which are two masks in the halves of a long. */
final class Memo<V> {
  /** Long's hash would cancel one half against the other. An odd factor keeps keys distinct. */
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final Map<Long, V> known = new HashMap<>();

  static long position(int region, int pieces) {
    return ((long) pieces << Integer.SIZE) | region;
  }

  @Nullable V get(long position) {
    return known.get(position * MIXER);
  }

  void put(long position, V value) {
    known.put(position * MIXER, value);
  }
}
