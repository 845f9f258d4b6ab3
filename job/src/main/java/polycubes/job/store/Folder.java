package polycubes.job.store;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** A folder on any Hadoop file system. It need not exist. Names may be paths below it. */
public final class Folder {
  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final FileSystem system;
  private final Path path;

  private Folder(FileSystem system, Path path) {
    this.system = system;
    this.path = path;
  }

  static Folder at(String location, Configuration hadoop) throws IOException {
    Path path = new Path(location);
    FileSystem system = path.getFileSystem(hadoop);
    // The raw local file system leaves no .crc file beside each of ours.
    return new Folder(
        system instanceof LocalFileSystem local ? local.getRawFileSystem() : system,
        system.makeQualified(path));
  }

  public Folder folder(String name) {
    return new Folder(system, resolve(name));
  }

  /** The address of this folder as Spark takes it. */
  public String uri() {
    return path.toString();
  }

  /** This folder as a file of this machine, if it is one. */
  public Optional<File> local() {
    return "file".equals(path.toUri().getScheme())
        ? Optional.of(new File(path.toUri().getPath()))
        : Optional.empty();
  }

  public boolean has(String name) throws IOException {
    return system.exists(resolve(name));
  }

  /** The names of the files and folders directly inside, sorted. */
  public List<String> names() throws IOException {
    return Arrays.stream(entries()).map(entry -> entry.getPath().getName()).sorted().toList();
  }

  /** The length of every file below, by its path from here. */
  public SortedMap<String, Long> files() throws IOException {
    SortedMap<String, Long> files = new TreeMap<>();
    for (FileStatus entry : entries()) {
      String name = entry.getPath().getName();
      if (entry.isDirectory()) {
        folder(name).files().forEach((below, length) -> files.put(name + "/" + below, length));
      } else {
        files.put(name, entry.getLen());
      }
    }
    return files;
  }

  public InputStream open(String name) throws IOException {
    return system.open(resolve(name));
  }

  public byte[] read(String name) throws IOException {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    }
  }

  /** Writes or replaces a file, which never shows under its name until it is whole. */
  public void write(String name, Content content) throws IOException {
    Path target = resolve(name);
    Path partial = new Path(target.getParent(), "." + target.getName() + ".partial");
    try {
      try (OutputStream out = system.create(partial, true)) {
        content.writeTo(out);
      }
      sync(partial);
      if (!renameOnto(partial, target)) {
        system.delete(target, false);
        rename(partial, target);
      }
    } catch (IOException | RuntimeException failure) {
      system.delete(partial, false);
      throw failure;
    }
  }

  public void write(String name, byte[] bytes) throws IOException {
    write(name, out -> out.write(bytes));
  }

  /** Moves a file or folder to a name that is free. */
  void move(String name, Folder to, String newName) throws IOException {
    Path target = to.resolve(newName);
    system.mkdirs(target.getParent());
    rename(resolve(name), target);
  }

  /** Deletes a file, or a folder with all in it, if it is there. */
  public void delete(String name) throws IOException {
    if (!system.delete(resolve(name), true) && has(name)) {
      throw new IOException("could not delete " + folder(name));
    }
  }

  /** Deletes this folder with all in it. */
  public void delete() throws IOException {
    delete(Path.CUR_DIR);
  }

  boolean isFile() throws IOException {
    return system.exists(path) && system.getFileStatus(path).isFile();
  }

  void create() throws IOException {
    if (!system.mkdirs(path)) {
      throw new IOException("the folder cannot be created");
    }
  }

  /** Writes a file under its own name, so that the name is never absent. */
  void writeInPlace(String name, byte[] bytes, boolean replace) throws IOException {
    try (OutputStream out = system.create(resolve(name), replace)) {
      out.write(bytes);
    }
  }

  /** Makes a file outlast a power cut. File systems other than the local one see to it on close. */
  void sync(String name) throws IOException {
    sync(resolve(name));
  }

  private void sync(Path file) throws IOException {
    Optional<File> local = new Folder(system, file).local();
    if (local.isPresent()) {
      try (FileChannel channel = FileChannel.open(local.get().toPath(), StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
  }

  /** The folder as a person would type it: from the working folder, if it is below that. */
  @Override
  public String toString() {
    String here = new File("").getAbsolutePath() + File.separator;
    String shown = local().map(File::getPath).orElse(uri());
    return shown.startsWith(here) ? shown.substring(here.length()) : shown;
  }

  private FileStatus[] entries() throws IOException {
    try {
      return system.listStatus(path);
    } catch (FileNotFoundException absent) {
      return new FileStatus[0];
    }
  }

  /** A local disk replaces the target, HDFS returns false, and S3 throws. */
  private boolean renameOnto(Path from, Path target) throws IOException {
    try {
      return system.rename(from, target);
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }

  private void rename(Path from, Path to) throws IOException {
    if (!system.rename(from, to)) {
      throw new IOException("could not move " + from + " to " + to);
    }
  }

  private Path resolve(String name) {
    return new Path(path, new Path(null, null, name));
  }
}
