package polycubes.job.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import polycubes.job.SharedSpark;
import polycubes.job.census.CensusAudit;
import polycubes.job.store.Json;

class VerifyCommandTest {
  private static final String SOMA = "3-002 4-002 4-003 4-004 4-006 4-007 4-008";

  @TempDir static Path original;
  @TempDir Path out;

  private static SparkSession spark;
  private Path rows;

  @BeforeAll
  static void runTheCensus() {
    spark = SharedSpark.start().session();
    Run run = Run.polycubes("census", "--max-size", 4, "--partitions", 1, "--out", original);
    assertThat(run.exit()).as(run.err()).isZero();
  }

  @BeforeEach
  void copyIt() throws IOException {
    FileUtils.copyDirectory(original.toFile(), out.toFile());
    rows = out.resolve("census/puzzles/max_piece_size=4").toFile().listFiles()[0].toPath();
  }

  private void assertCaught(String fault) {
    Run run = Run.polycubes("verify", "--sample", 3, "--out", out);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("FAILED", fault);
  }

  /** Changes Soma's row in a file, and makes the manifest accept the new file. */
  private void forge(Path file, String s, String difficulty) throws IOException {
    Path forged = out.resolve("forged");
    spark
        .read()
        .parquet(file.toString())
        .withColumn("s", functions.expr("if(pieces = '" + SOMA + "', " + s + ", s)"))
        .withColumn("difficulty", functions.expr(difficulty))
        .write()
        .parquet(forged.toString());
    Path part = forged.toFile().listFiles((dir, name) -> name.endsWith(".parquet"))[0].toPath();
    Files.move(part, file, StandardCopyOption.REPLACE_EXISTING);

    Path manifest = out.resolve("census/manifest.json");
    JsonNode tree = Json.parse(Files.readAllBytes(manifest));
    for (JsonNode entry : tree.get("files")) {
      if (file.endsWith(entry.get("path").asText())) {
        ((ObjectNode) entry).put("bytes", Files.size(file)).remove("crc32c");
      }
    }
    Files.write(manifest, Json.bytes(tree));
  }

  @Test
  void passesWholeResultsEvenWhereThePathLooksLikeAGlob() throws IOException {
    Path moved = Files.createDirectory(out.resolve("run [1] {a}"));
    Files.move(out.resolve("census"), moved.resolve("census"));
    Run run = Run.polycubes("verify", "--sample", 3, "--seed", 1, "--out", moved);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    assertThat(run.out()).hasLineCount(4).contains("agrees on 3 puzzles");
  }

  @Test
  void catchesADeletedFile() throws IOException {
    Files.delete(rows);
    assertCaught(rows.getFileName() + " is missing");
  }

  @Test
  void catchesATruncatedFile() throws IOException {
    Files.write(rows, Arrays.copyOf(Files.readAllBytes(rows), 100));
    assertCaught("has 100 bytes");
  }

  @Test
  void catchesATruncatedManifest() throws IOException {
    Files.writeString(out.resolve("census/manifest.json"), "{");
    assertCaught("manifest.json is damaged");
  }

  @Test
  void catchesAnExtraFile() throws IOException {
    Files.copy(rows, rows.resolveSibling("copy.parquet"));
    assertCaught("copy.parquet is not the job's");
  }

  @Test
  void catchesAChangedByte() throws IOException {
    Path file = out.resolve("census/summary/part-0.parquet");
    byte[] bytes = Files.readAllBytes(file);
    bytes[30] ^= 1;
    Files.write(file, bytes);
    assertCaught("has been changed");
  }

  @Test
  void catchesAValueThatItsRowContradicts() throws IOException {
    forge(rows, "11544", "difficulty");
    assertCaught("does not agree with its pieces");
  }

  @Test
  void catchesAValueThatOnlyTheSummaryContradicts() throws IOException {
    forge(rows, "11544", "r / s");
    assertCaught("do not add up");
  }

  @Test
  void catchesAWrongValueInASmallTable() throws IOException {
    forge(out.resolve("census/hardest/part-0.parquet"), "24", "r / s");
    assertCaught("hardest: the row");
  }

  @Test
  void thePlainSolverCatchesAWrongCount() {
    assertThat(
            CensusAudit.checkBySolving(
                List.of(RowFactory.create(SOMA, 11_520L), RowFactory.create(SOMA, 480L))))
        .containsExactly(SOMA + " has s = 11520, not 480");
  }

  @Test
  void saysWhenThereIsNothingToCheck() {
    Run run = Run.polycubes("verify", "--out", out.resolve("nothing"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("holds no results");
  }
}
