package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import polycubes.InputException;
import polycubes.geometry.Rotation;

class SolutionTest {
  private static final String DIAMOND = "YAAUBAUBBYRARROUUOYROYGOGGG";

  /** The CRC-32 of lines, each ended by a newline. */
  static long checksum(Stream<String> lines) {
    CRC32 crc = new CRC32();
    lines.forEach(line -> crc.update((line + "\n").getBytes(StandardCharsets.US_ASCII)));
    return crc.getValue();
  }

  @Test
  void equalsTheTableOfAnIndependentProgram() {
    assertThat(
            checksum(
                Solution.ALL.stream()
                    .map(s -> s.id() + "," + s.cube() + "," + s.somatype() + "," + s.twin())))
        .isEqualTo(2_361_084_999L);
    assertThat(Solution.of(299).cube().cells()).isEqualTo(DIAMOND);
    assertThat(Solution.ALL.stream().map(Solution::somatype).distinct()).hasSize(62);
  }

  @Test
  void aCubeHasOneTypeHoweverItIsTurned() {
    List<Assembly> oriented = SomaSolver.solve(SomaPiece.G.piece().placements());
    for (int i = 0; i < oriented.size(); i += 7) {
      Assembly cube = oriented.get(i);
      assertThat(Somatype.of(cube)).isEqualTo(Solution.of(cube).somatype());
    }
  }

  @Test
  void twinsPairOff() {
    for (Solution solution : Solution.ALL) {
      assertThat(solution.twin()).isNotEqualTo(solution.id());
      assertThat(Solution.of(solution.twin()).twin()).isEqualTo(solution.id());
    }
  }

  @Test
  void readsLettersAndNumbersInAnyRotation() {
    for (int rotation = 0; rotation < Rotation.COUNT; rotation++) {
      Assembly turned = Solution.of(299).cube().rotated(rotation);
      assertThat(Assembly.parse(turned.cells())).isEqualTo(turned);
      assertThat(Solution.of(turned).id()).isEqualTo(299);
    }
    assertThat(Assembly.parse("277517511/267664554/264234333").cells()).isEqualTo(DIAMOND);
    assertThat(Assembly.parse("yaa uba ubb | yra rro uuo | yro ygo ggg").cells())
        .isEqualTo(DIAMOND);
  }

  @ParameterizedTest
  @CsvSource({
    "YAAUBAUBBYRARROUUOYROYGOGG, this one has 26",
    "YAAUBAUBBYRARROUUOYROYGOGGX, 'X'' is not a piece'",
    "YAAUBAUBBYRARROUUOYROYGOGGB, 'piece B (1) has 4 cells, not 3'",
    "AYAUBAUBBYRARROUUOYROYGOGGG, piece Y (2) has the wrong shape",
    "YAARBARBBYUAUUORROYUOYGOGGG, piece U (5) has the shape of R"
  })
  void saysWhyACubeIsImpossible(String cells, String reason) {
    assertThatThrownBy(() -> Assembly.parse(cells))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }
}
