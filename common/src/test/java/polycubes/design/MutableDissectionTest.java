package polycubes.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Shape;

class MutableDissectionTest {
  @Test
  void givesExactlyTheCellsThatLeaveTheirPieceConnected() {
    Sites sites = new Sites(new DesignSpec(Shape.box(3, 4, 5), 4, 0, 1, 60, false));
    SplittableRandom random = new SplittableRandom(1);
    MutableDissection work = RandomStart.of(sites, random).orElseThrow();
    Set<Boolean> answers = new HashSet<>();
    for (int round = 0; round < 5_000; round++) {
      int cell = random.nextInt(sites.size());
      int to = work.owner(sites.neighbours[cell][random.nextInt(sites.neighbours[cell].length)]);
      if (to != work.owner(cell)) {
        byte[] owners = work.owners();
        owners[cell] = (byte) to;
        var pieces = new Dissection(sites, owners).pieces();
        boolean isSound = pieces.size() == 4 && pieces.stream().allMatch(Shape::isConnected);
        assertThat(work.give(cell, to)).isEqualTo(isSound);
        work.keep();
        answers.add(isSound);
      }
    }
    assertThat(answers).hasSize(2);
  }
}
