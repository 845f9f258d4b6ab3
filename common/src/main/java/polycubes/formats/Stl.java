package polycubes.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import polycubes.mesh.Mesh;
import polycubes.mesh.Point;
import polycubes.mesh.Triangle;

/**
 * Binary STL, little-endian: an 80-byte header, the number of triangles, and for each a normal,
 * three corners and two spare bytes.
 */
public final class Stl {
  /** It must not start with "solid", which marks the text form. */
  private static final byte[] HEADER =
      Arrays.copyOf("Polycubes, in millimetres".getBytes(US_ASCII), 80);

  private static final int TRIANGLE_BYTES = 4 * 3 * Float.BYTES + Short.BYTES;

  private Stl() {}

  public static byte[] binary(Mesh mesh) {
    int count = mesh.triangles().size();
    ByteBuffer file = ByteBuffer.allocate(HEADER.length + Integer.BYTES + count * TRIANGLE_BYTES);
    file.order(ByteOrder.LITTLE_ENDIAN).put(HEADER).putInt(count);
    for (Triangle triangle : mesh.triangles()) {
      for (Point point : List.of(triangle.normal(), triangle.a(), triangle.b(), triangle.c())) {
        file.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
      }
      file.putShort((short) 0);
    }
    return file.array();
  }
}
