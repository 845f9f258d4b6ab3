package polycubes.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static polycubes.formats.Reading.assertRefused;

import org.junit.jupiter.api.Test;

class ScadReaderTest {
  static final String SCRIPT =
      """
      include <puzzlecad.scad>
      $burr_scale = 17; // burr_piece("xxxxx");
      bent = ["xx|x{label_text=A,other={b,c}}."];
      /* burr_plate([["xxxxxx"]]); */
      *burr_piece("xxxxxxx");
      module pieces() {
        burr_plate([bent, "xx",], num_copies = 2, $plate_width = max(1, 2));
        translate([0, 60, 0]) burr_piece(burr_spec = ["xx|.x", "x.|.."]);
      }
      """;

  @Test
  void findsThePiecesOfAScript() {
    assertThat(Reading.of(SCRIPT).key()).isEqualTo("2-001 2-001 3-002 3-002 4-007");
  }

  @Test
  void layersRunFromTheBottomUp() {
    assertThat(Reading.of("burr_piece([\"x.|..\", \"xx|.x\"]);").key()).isEqualTo("4-008");
    assertThat(Puzzlecad.layers(Reading.of("burr_piece([“xx|.x”, “x”]);").pieces().get(0)))
        .containsExactly("xx|.x", "x.|..");
  }

  @Test
  void refusesByNameWhatItCannotRead() {
    assertRefused("\nburr_plate([\"x\", \"x.x\"]);", "piece 2 of the burr_plate on line 2 is disc");
    assertRefused("burr_piece(\"xx{connect=mz+y+}\");", "snap joint");
    assertRefused("burr_piece(\"x{components=z+}\");", "cut cell");
    assertRefused("burr_piece(\"x{label\");", "'{' that is never closed");
    assertRefused("burr_piece(975);", "expected a layer in quotes but found '975'");
    assertRefused("burr_plate([\"x\"], num_copies = 2 * 3);", "a plain whole number");
    assertRefused("a = \"x\"; burr_piece(a[0]);", "expected ',' or ')'");
    assertRefused("burr_piece(\"x);", "the string on line 1 is never closed");
  }

  @Test
  void boundsWhatVariablesExpandTo() {
    assertRefused("a = a; burr_piece(a);", "nest deeper than the limit");
    String wide = "a = \"x\"; b = [%s]; burr_plate([%s]);";
    assertRefused(wide.formatted("a,".repeat(2000), "b,".repeat(2000)), "4 million characters");
  }
}
