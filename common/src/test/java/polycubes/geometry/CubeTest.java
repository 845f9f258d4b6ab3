package polycubes.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each bit trick against the same thing done cell by cell. */
class CubeTest {
  private static final Cell CENTRE = new Cell(1, 1, 1);

  private static IntStream masks() {
    Random random = new Random(2);
    return IntStream.range(0, 200)
        .map(i -> random.nextInt(Cube.FULL) & (i % 2 == 0 ? random.nextInt() : -1))
        .filter(mask -> mask != 0);
  }

  @Test
  void rotatesAndMirrors() {
    for (int mask : masks().toArray()) {
      Shape centred = Cube.shape(mask).translated(Cell.ORIGIN.minus(CENTRE));
      assertThat(Cube.shape(Cube.mirror(mask))).isEqualTo(centred.mirrored().translated(CENTRE));
      for (Rotation turn : Rotation.ALL) {
        assertThat(Cube.shape(Cube.rotate(mask, turn.index())))
            .isEqualTo(centred.rotated(turn).translated(CENTRE));
      }
    }
  }

  @Test
  void findsPlacements() {
    for (int mask : masks().map(Cube::lowestComponent).toArray()) {
      int[] plain =
          Cube.shape(mask).placementsIn(Cube.SHAPE).stream()
              .mapToInt(Cube::mask)
              .sorted()
              .toArray();
      assertThat(Cube.placements(mask)).isEqualTo(plain);
      assertThat(Cube.leastPlacement(mask)).isEqualTo(plain[0]);
      assertThat(Cube.orientations(mask)).isEqualTo(Cube.shape(mask).orientations().size());
      Shape shape = Cube.shape(mask).normalised();
      assertThat(Cube.translations(mask))
          .containsExactlyInAnyOrder(
              IntStream.of(plain).filter(p -> Cube.shape(p).normalised().equals(shape)).toArray());
    }
  }

  @Test
  void countsContacts() {
    for (int mask : masks().toArray()) {
      Shape shape = Cube.shape(mask);
      long sharedFaces =
          shape.cells().stream()
              .flatMap(cell -> Cell.STEPS.stream().map(cell::plus))
              .filter(shape::contains)
              .count();
      assertThat(2L * Cube.contacts(mask)).isEqualTo(sharedFaces);
    }
  }

  @Test
  void findsComponents() {
    for (int mask : masks().toArray()) {
      int component = Cube.lowestComponent(mask);
      assertThat(Cube.shape(component).isConnected()).isTrue();
      assertThat(component == mask).isEqualTo(Cube.shape(mask).isConnected());
    }
  }

  @Test
  void rotationsAreDistinctAndKeepHandedness() {
    Shape screw = Piece.parse("5-024").shape();
    assertThat(screw.orientations()).hasSize(12).doesNotContain(screw.mirrored().normalised());
  }
}
