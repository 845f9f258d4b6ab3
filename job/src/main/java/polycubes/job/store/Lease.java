package polycubes.job.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import org.apache.hadoop.fs.FileAlreadyExistsException;

/**
 * A lock for file systems that have none: a file that its owner rewrites several times a term.
 *
 * <p>A newcomer watches the file. If it changes the owner is alive, and if it stands still for a
 * whole term the owner is dead. No two machines' clocks are compared. An owner that was only asleep
 * finds another's name in the file, and stops.
 */
final class Lease implements RunLock {
  static final Duration TERM = Duration.ofSeconds(20);
  private static final int RENEWALS_PER_TERM = 8;

  private final Folder folder;
  private final String owner = UUID.randomUUID().toString();
  private final Timer timer = new Timer("polycubes-lease", true);
  private long renewals;

  private Lease(Folder folder) {
    this.folder = folder;
  }

  static Optional<RunLock> tryAcquire(Folder folder, Duration term) throws IOException {
    long beat = term.toMillis() / RENEWALS_PER_TERM;
    if (folder.has(FILE)) {
      String seen = text(folder);
      for (int i = 0; i < RENEWALS_PER_TERM; i++) {
        pause(beat);
        if (!text(folder).equals(seen)) {
          return Optional.empty();
        }
      }
      folder.delete(FILE);
    }
    Lease lease = new Lease(folder);
    try {
      folder.writeInPlace(FILE, lease.nextText(), false);
    } catch (FileAlreadyExistsException beaten) {
      lease.timer.cancel();
      return Optional.empty();
    }
    lease.timer.schedule(lease.new Renewal(), beat, beat);
    return Optional.of(lease);
  }

  @Override
  public synchronized void check() throws IOException {
    if (!isHeld()) {
      throw new IOException("another run has taken over " + folder);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    timer.cancel();
    if (isHeld()) {
      folder.delete(FILE);
    }
  }

  private synchronized void renew() throws IOException {
    if (isHeld()) {
      folder.writeInPlace(FILE, nextText(), true);
    }
  }

  private boolean isHeld() throws IOException {
    return text(folder).startsWith(owner);
  }

  private byte[] nextText() {
    return (owner + " " + renewals++).getBytes(UTF_8);
  }

  private static String text(Folder folder) throws IOException {
    try {
      return new String(folder.read(FILE), UTF_8);
    } catch (FileNotFoundException absent) {
      return "";
    }
  }

  private static void pause(long millis) throws InterruptedIOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for a lock");
    }
  }

  private final class Renewal extends TimerTask {
    @Override
    public void run() {
      try {
        renew();
      } catch (IOException ignored) {
        // The next renewal may get through, and check() reports a lease that is lost.
      }
    }
  }
}
