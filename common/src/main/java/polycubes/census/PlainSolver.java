package polycubes.census;

import java.util.Arrays;
import java.util.List;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;

/**
 * Counts the solutions of one puzzle by covering the lowest empty cell in every way. It uses no
 * symmetry and nothing of the kernel, so that it can check the kernel.
 */
public final class PlainSolver {
  /** By lowest cell, and then by piece. */
  private final int[][][] placements;

  private PlainSolver(List<Piece> pieces) {
    placements = new int[Cube.CELLS][pieces.size()][];
    for (int piece = 0; piece < pieces.size(); piece++) {
      int[] all = pieces.get(piece).placements();
      for (int cell = 0; cell < Cube.CELLS; cell++) {
        int bit = 1 << cell;
        placements[cell][piece] =
            Arrays.stream(all).filter(mask -> Integer.lowestOneBit(mask) == bit).toArray();
      }
    }
  }

  /**
   * The oriented solutions, s, of these pieces in the cube. It is 0 unless they have 27 cells.
   *
   * @throws IllegalArgumentException if a piece comes twice
   */
  public static long count(List<Piece> pieces) {
    if (pieces.stream().distinct().count() < pieces.size()) {
      throw new IllegalArgumentException("a piece comes twice in " + Piece.key(pieces));
    }
    if (pieces.stream().mapToInt(Piece::size).sum() != Cube.CELLS) {
      return 0;
    }
    return new PlainSolver(pieces).count(Cube.FULL, 0);
  }

  private long count(int empty, int usedPieces) {
    if (empty == 0) {
      return 1;
    }
    int[][] byPiece = placements[Integer.numberOfTrailingZeros(empty)];
    long solutions = 0;
    for (int piece = 0; piece < byPiece.length; piece++) {
      if ((usedPieces & 1 << piece) == 0) {
        for (int placement : byPiece[piece]) {
          if ((placement & ~empty) == 0) {
            solutions += count(empty ^ placement, usedPieces | 1 << piece);
          }
        }
      }
    }
    return solutions;
  }
}
