package polycubes.job.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import polycubes.job.SharedSpark;

/** Results that a release wrote. The folders among the test resources must never be renewed. */
class StoredFormatTest {
  @Test
  void formatOneIsReadExtendedAndVerified(@TempDir Path out) throws IOException {
    SharedSpark.start();
    FileUtils.copyDirectory(new File("src/test/resources/format-1"), out.toFile());

    String sql = "SELECT count(*) n FROM puzzles JOIN ratings USING (pieces, r, s)";
    assertThat(Run.polycubes("query", sql, "--format", "csv", "--out", out).out())
        .isEqualTo("n\n1\n");

    Run extended = Run.polycubes("census", "--max-size", 5, "--top", 3, "--out", out);
    assertThat(extended.err()).contains("Keeping the finished sizes up to 4");
    assertThat(extended.out()).contains("387,388");

    Run verified = Run.polycubes("verify", "--sample", 3, "--seed", 1, "--out", out);
    assertThat(verified.exit()).as(verified.out()).isZero();
  }

  @Test
  void formatTwoIsReadExtendedAndVerified(@TempDir Path out) throws IOException {
    SharedSpark.start();
    FileUtils.copyDirectory(new File("src/test/resources/format-2"), out.toFile());

    String sql = "SELECT (SELECT max(level) FROM designs) AS level, min(s) AS s FROM ratings";
    assertThat(Run.polycubes("sql", sql, "--format", "csv", "--out", out).out())
        .isEqualTo("level,s\n2,1\n");

    Run extended =
        Run.polycubes(
            "census", "--box", "2x2x2", "--repeats", "--max-size", 7, "--top", 3, "--out", out);
    assertThat(extended.err()).contains("Keeping the finished sizes up to 3");
    assertThat(extended.out()).containsPattern("all +39 +11 +957 ");

    Run longer =
        Run.polycubes(
            "design",
            "--piece-count",
            3,
            "--holes",
            1,
            "--top",
            2,
            "--steps",
            404_000,
            "--out",
            out);
    assertThat(longer.err()).contains("Carrying on");
    assertThat(longer.out()).contains("Searched 404,000 steps");

    Run verified = Run.polycubes("verify", "--sample", 3, "--seed", 1, "--out", out);
    assertThat(verified.exit()).as(verified.out()).isZero();
  }

  @Test
  void formatThreeIsReadExtendedAndVerified(@TempDir Path out) throws IOException {
    SharedSpark.start();
    FileUtils.copyDirectory(new File("src/test/resources/format-3"), out.toFile());
    String sql =
        "SELECT max(level) AS level, count(*) AS n FROM hardest JOIN ratings USING (pieces, come_apart)";
    assertThat(Run.polycubes("sql", sql, "--format", "csv", "--out", out).out())
        .isEqualTo("level,n\n2,2\n");
    String flags =
        "census --box 3x2x2 --door 2x1x1 --min-size 3 --max-size 5 --levels --top 3 --out";
    Run extended =
        Run.polycubes(Stream.concat(Stream.of(flags.split(" ")), Stream.of(out)).toArray());
    assertThat(extended.err()).contains("Keeping the finished sizes up to 4");
    Run verified = Run.polycubes("verify", "--sample", 10, "--seed", 1, "--out", out);
    assertThat(verified.exit()).as(verified.out()).isZero();
    assertThat(verified.out())
        .contains("the plain solver agrees on 10 puzzles", "no puzzle is missing");
  }
}
