package polycubes.job.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeaseTest {
  private static final Duration SHORT = Duration.ofMillis(80);

  private Folder folder;

  @BeforeEach
  void onARemoteFileSystem(@TempDir Path temp) throws IOException {
    folder = Results.at(CrashingFileSystem.uriOf(temp)).root();
  }

  @Test
  void aLiveOwnerKeepsItUntilItCloses() throws IOException {
    try (RunLock owner = Lease.tryAcquire(folder, SHORT).orElseThrow()) {
      assertThat(Lease.tryAcquire(folder, Duration.ofSeconds(8))).isEmpty();
      owner.check();
    }
    assertThat(folder.has(RunLock.FILE)).isFalse();
  }

  @Test
  void aDeadOwnersLeaseIsTakenOver() throws IOException {
    folder.write(RunLock.FILE, "dead 7".getBytes(UTF_8));
    try (RunLock heir = Lease.tryAcquire(folder, SHORT).orElseThrow()) {
      heir.check();
    }
    assertThat(folder.has(RunLock.FILE)).isFalse();
  }

  @Test
  void anOwnerThatSleptStopsAndLeavesItsHeirAlone() throws IOException {
    RunLock sleeper = Lease.tryAcquire(folder, Duration.ofHours(1)).orElseThrow();
    try (RunLock heir = Lease.tryAcquire(folder, SHORT).orElseThrow()) {
      assertThatIOException().isThrownBy(sleeper::check).withMessageContaining("taken over");
      sleeper.close();
      heir.check();
    }
  }
}
