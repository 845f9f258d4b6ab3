package polycubes.job.census;

import java.io.File;
import java.util.Locale;
import polycubes.InputException;
import polycubes.job.store.Folder;

/** The room that a run's rows will need. */
record DiskEstimate(long rows) {
  /** A little above the measured average, since the number of rows is an estimate too. */
  private static final long BYTES_PER_ROW = 12;

  private static final long WORTH_MENTIONING = 50_000_000;

  long bytes() {
    return rows * BYTES_PER_ROW;
  }

  boolean isLarge() {
    return rows >= WORTH_MENTIONING;
  }

  /** Refuses a disk of this machine that lacks the room. Other file systems are not asked. */
  void requireRoomIn(Folder folder) {
    folder
        .local()
        .map(File::getUsableSpace)
        .ifPresent(free -> requireRoom(free, folder.toString()));
  }

  void requireRoom(long free, String place) {
    if (free < bytes()) {
      throw new InputException(
          "%s has %s free, too little for %s: make room, or use another --out or --summary-only"
              .formatted(place, size(free), this));
    }
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "about %,.1f million rows in %s", rows / 1e6, size(bytes()));
  }

  private static String size(long bytes) {
    return bytes < 1e9
        ? String.format(Locale.ROOT, "%.1f MB", bytes / 1e6)
        : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }
}
