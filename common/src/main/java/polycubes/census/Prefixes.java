package polycubes.census;

import java.math.BigInteger;

/**
 * The numbering of the prefixes of one size. Changing it changes {@link Plan#VERSION}.
 *
 * <p>A puzzle's prefix is {@code top * slices + slice}. The top stands for the family of its
 * largest piece, and the slice is a hash of the family of its second largest. Mirror images
 * therefore share a prefix. Tops run through the families in golden-ratio strides, so that any long
 * range holds a fair mix of cheap and costly ones.
 */
final class Prefixes {
  private static final double GOLDEN_SECTION = 0.6180339887498949;

  /** Odd, so that neighbouring families, which cost alike, go to different and distant slices. */
  private static final int SCATTER = 13;

  private final int size;
  private final Pieces pieces;
  private final int slices;
  private final long stride;

  Prefixes(int size) {
    this.size = size;
    pieces = Pieces.ofSize(size);
    slices = size <= 7 ? 32 : size <= 9 ? 8 : 1;
    long step = Math.round(tops() * GOLDEN_SECTION);
    while (!BigInteger.valueOf(step).gcd(BigInteger.valueOf(tops())).equals(BigInteger.ONE)) {
      step++;
    }
    stride = step;
  }

  int count() {
    return tops() * slices;
  }

  int tops() {
    return pieces.families();
  }

  int slices() {
    return slices;
  }

  /** The later piece of the family that a top stands for. */
  int largestPiece(int top) {
    return pieces.lastOf((int) (top * stride % tops()));
  }

  int prefix(int top, int secondPiece) {
    return top * slices
        + (SCATTER * (Pieces.family(secondPiece) + SCATTER * Pieces.size(secondPiece))) % slices;
  }

  /** Throws unless the partition is a range of these prefixes. */
  void check(Partition partition) {
    if (partition.size() != size || partition.to() > count()) {
      throw new IllegalArgumentException(
          partition + " is not among the " + count() + " prefixes of size " + size);
    }
  }
}
