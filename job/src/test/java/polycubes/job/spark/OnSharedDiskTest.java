package polycubes.job.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnSharedDiskTest {
  @Test
  void onlyAnExecutorThatSeesTheDriversFileMayWrite(@TempDir Path disk) throws IOException {
    RowSource.Cursor cursor = row -> false;
    RowSource guarded = new OnSharedDisk(disk.resolve("probe").toFile(), () -> cursor);
    assertThatThrownBy(guarded::open).hasMessageContaining("do not share the --out folder");
    Files.createFile(disk.resolve("probe"));
    assertThat(guarded.open()).isSameAs(cursor);
  }
}
