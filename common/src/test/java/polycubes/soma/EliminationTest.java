package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import polycubes.soma.Elimination.Term;

class EliminationTest {
  private static final int VARIABLES = 10;

  @Test
  void scoresAsHighAsTryingEverySetting() {
    Random random = new Random(1);
    for (int trial = 0; trial < 50; trial++) {
      List<Term> terms = new ArrayList<>();
      for (int term = 0; term <= trial; term++) {
        long scope = random.ints(2, 0, VARIABLES).distinct().mapToLong(bit -> 1L << bit).sum();
        int[] scores = random.ints(1 << VARIABLES, -5, 6).toArray();
        terms.add(new Term(scope, setting -> scores[(int) (setting & scope)]));
      }
      LongToIntFunction total =
          setting -> terms.stream().mapToInt(t -> t.score().applyAsInt(setting)).sum();
      assertThat(total.applyAsInt(Elimination.maximise(terms)))
          .isEqualTo(LongStream.range(0, 1 << VARIABLES).mapToInt(total).max().orElseThrow());
    }
  }

  @Test
  void aTieLeavesAVariableOff() {
    assertThat(Elimination.maximise(List.of(new Term(0b11, setting -> (int) (setting & 0b10)))))
        .isEqualTo(0b10);
  }
}
