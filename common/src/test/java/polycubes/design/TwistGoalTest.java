package polycubes.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Shape;
import polycubes.mesh.Sizes;
import polycubes.motion.Disassembler;
import polycubes.motion.twist.MeshCheck;
import polycubes.motion.twist.TwistModel;
import polycubes.motion.twist.TwistingPuzzles;
import polycubes.search.Budget;

class TwistGoalTest {
  private static final TwistModel MODEL = TwistModel.of(Sizes.USUAL);

  /** Two cubes of high levels. A twist cuts the second from 11 to 4. */
  private static final String SAFE =
      "AAAA|AAAA|AAAA|AABB,CAAA|CBCC|ABBC|BBBB,CCCA|CBCA|A.AA|CCCB,CAAA|CABA|CABA|CBBB";

  private static final String SHORTENED =
      "AAAA|ABBA|AABB|CDDE,ACCC|DDDA|FFDB|CFDE,AEEC|F.EA|FCEB|CFEE,AACC|FCCB|CCBB|CCBB";

  @Test
  void findsAPuzzleWhoseOnlySolutionNeedsATwist() {
    DesignSpec spec = cube(5, 0).twisting(new TwistGoal(MODEL, 1));
    Design design =
        Collections.min(
            new Annealer(spec, 2, Budget.ofSteps(100_000)).run(Chain.FRESH, 0).found(),
            Design.BEST_FIRST);
    assertThat(spec.isMetBy(design)).isTrue();
    var pieces = TwistingPuzzles.pieces(design.cells());
    assertThat(new Disassembler(spec.target()).examine(pieces).comesApart()).isFalse();
    var solution =
        new TwistCheck(pieces, spec.template().container(), MODEL).onlySolution().orElseThrow();
    assertThat(MeshCheck.faults(solution.moves(), Sizes.USUAL)).isEmpty();
  }

  @Test
  void theOppositeRefusesALevelThatATwistShortens() {
    TwistGoal none = new TwistGoal(MODEL, 0);
    assertThat(new DesignChecker(cube(6, 1)).examine(SHORTENED).orElseThrow().twists()).isNull();
    assertThat(new DesignChecker(cube(6, 1).twisting(none)).examine(SHORTENED)).isEmpty();
    assertThat(new DesignChecker(cube(3, 1).twisting(none)).examine(SAFE).orElseThrow().twists())
        .isZero();
  }

  @Test
  void theOppositeClimbsToALevelThatNoTwistShortens() {
    DesignSpec spec = cube(3, 1).twisting(new TwistGoal(MODEL, 0));
    Design design =
        new Annealer(spec, 1, Budget.ofSteps(50_000)).run(Chain.FRESH, 0).found().get(0);
    assertThat(design.level()).isGreaterThan(2);
    assertThat(design.twists()).isZero();
  }

  @Test
  void aPuzzleThatSlidesApartNeedsNoTwist() {
    assertThat(new DesignChecker(cube(3, 1).twisting(new TwistGoal(MODEL, 1))).examine(SAFE))
        .isEmpty();
  }

  private static DesignSpec cube(int pieces, int holes) {
    return new DesignSpec(Shape.box(4, 4, 4), pieces, holes, 1, 64, false);
  }
}
