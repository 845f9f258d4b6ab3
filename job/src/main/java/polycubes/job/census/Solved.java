package polycubes.job.census;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import polycubes.census.Partition;
import polycubes.census.Summary;

/**
 * What a task reports of its partition, packed as it travels to the driver and rests in a
 * checkpoint: the partition's three ints, the task's CPU-seconds as a double, and the summary.
 */
final class Solved implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int HEADER = 3 * Integer.BYTES + Double.BYTES;

  private final byte[] bytes;

  Solved(byte[] bytes) {
    this.bytes = bytes;
  }

  static Solved of(Partition partition, double cpuSeconds, Summary summary) {
    byte[] packed = summary.toBytes();
    return new Solved(
        ByteBuffer.allocate(HEADER + packed.length)
            .putInt(partition.size())
            .putInt(partition.from())
            .putInt(partition.to())
            .putDouble(cpuSeconds)
            .put(packed)
            .array());
  }

  byte[] bytes() {
    return bytes;
  }

  Partition partition() {
    ByteBuffer header = ByteBuffer.wrap(bytes);
    return new Partition(header.getInt(), header.getInt(), header.getInt());
  }

  double cpuSeconds() {
    return ByteBuffer.wrap(bytes).getDouble(3 * Integer.BYTES);
  }

  Summary summary() {
    return Summary.fromBytes(Arrays.copyOfRange(bytes, HEADER, bytes.length));
  }
}
