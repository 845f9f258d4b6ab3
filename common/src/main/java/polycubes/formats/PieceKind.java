package polycubes.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;

/**
 * The identical pieces of a puzzle, which a file lists once.
 *
 * @param name the piece's id or, if it has none, {@code piece-N} for the Nth kind
 * @param shape the first of them, normalised
 * @param copies their places in the puzzle's list of pieces
 */
public record PieceKind(String name, Shape shape, List<Integer> copies) {
  public PieceKind {
    copies = List.copyOf(copies);
  }

  /** The kinds of these pieces, in order of first appearance. */
  public static List<PieceKind> of(List<Shape> pieces) {
    Map<Shape, List<Integer>> places = new LinkedHashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      places.computeIfAbsent(pieces.get(i).canonical(), unseen -> new ArrayList<>()).add(i);
    }
    List<PieceKind> kinds = new ArrayList<>();
    for (List<Integer> copies : places.values()) {
      Shape shape = pieces.get(copies.get(0)).normalised();
      String name = Piece.identify(shape).map(Piece::id).orElse("piece-" + (kinds.size() + 1));
      kinds.add(new PieceKind(name, shape, copies));
    }
    return kinds;
  }
}
