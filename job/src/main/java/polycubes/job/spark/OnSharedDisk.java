package polycubes.job.spark;

import java.io.File;

/** Rows for an executor that can see a file that the driver has just written, and for no other. */
record OnSharedDisk(File probe, RowSource source) implements RowSource {
  static final String PROBLEM =
      "the driver and the executors do not share the --out folder: "
          + "use a network mount, or a URI such as hdfs:// or s3a://";

  @Override
  public Cursor open() {
    if (!probe.exists()) {
      throw new IllegalStateException(PROBLEM);
    }
    return source.open();
  }
}
