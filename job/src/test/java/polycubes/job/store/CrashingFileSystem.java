package polycubes.job.store;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk under the scheme {@code remote:}, so that nothing can treat it as local. Like HDFS
 * it never renames onto a file, and it can be told to die after some changes.
 */
public final class CrashingFileSystem extends RawLocalFileSystem {
  /** An error and not an exception, so that no clean-up runs, as after kill -9. */
  static final class Crash extends Error {}

  private static final AtomicInteger CHANGES_LEFT = new AtomicInteger(Integer.MAX_VALUE);

  public static String uriOf(java.nio.file.Path folder) {
    System.setProperty("spark.hadoop.fs.remote.impl", CrashingFileSystem.class.getName());
    return "remote://" + folder.toAbsolutePath();
  }

  static void crashAfter(int changes) {
    CHANGES_LEFT.set(changes);
  }

  static void recover() {
    crashAfter(Integer.MAX_VALUE);
  }

  @Override
  public URI getUri() {
    return URI.create("remote:///");
  }

  @Override
  public String getScheme() {
    return "remote";
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    change();
    return !pathToFile(to).isFile() && super.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    change();
    return super.delete(path, recursive);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus status = super.getFileStatus(path);
    return new FileStatus(
        status.getLen(),
        status.isDirectory(),
        1,
        1 << 25,
        status.getModificationTime(),
        status.getPath());
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  private static void change() {
    if (CHANGES_LEFT.getAndDecrement() <= 0) {
      throw new Crash();
    }
  }
}
