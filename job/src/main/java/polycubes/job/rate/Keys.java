package polycubes.job.rate;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import polycubes.geometry.Piece;

/** Reads the {@code pieces} column. Parsing an id or mirroring a piece is slow, so each is kept. */
final class Keys {
  /** Above size 9 there are millions of pieces. */
  private static final int MOST_KEPT = 1 << 16;

  private record Known(Piece piece, Piece mirror) {}

  private static final Map<String, Known> KNOWN = new ConcurrentHashMap<>();

  private Keys() {}

  static List<Piece> pieces(String key) {
    return Arrays.stream(key.split(" ", -1)).map(id -> lookUp(id).piece).toList();
  }

  /** The lesser of a key and its mirror image's, which is the same for both. */
  static String ofPair(String key) {
    String mirror =
        Piece.key(Arrays.stream(key.split(" ", -1)).map(id -> lookUp(id).mirror).toList());
    return mirror.compareTo(key) < 0 ? mirror : key;
  }

  private static Known lookUp(String id) {
    Known known = KNOWN.get(id);
    if (known == null) {
      if (KNOWN.size() > MOST_KEPT) {
        KNOWN.clear();
      }
      Piece piece = Piece.parse(id);
      known = new Known(piece, piece.mirror());
      KNOWN.put(id, known);
    }
    return known;
  }
}
