package polycubes.design;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import polycubes.geometry.Shape;

class PopulationTest {
  private static final DesignSpec SPEC = new DesignSpec(Shape.box(3, 3, 3), 3, 1, 1, 27, false);

  private static Population of(Chain... chains) {
    return new Population(0, 0, List.of(chains), List.of());
  }

  private static Annealer.Outcome reaching(String cells, int peak) {
    return new Annealer.Outcome(new Chain(cells, peak, peak, 99), List.of(), 1);
  }

  @Test
  void eachRoundGivesItsShareToItsBestChain() {
    Population search =
        of(
            new Chain("young", 5, 0, 4),
            new Chain("young and worse", 4, 9, 4),
            new Chain("old", 30, 1, 100),
            new Chain("old and worse", 30, 0, 100));
    assertThat(search.starts(20).stream().collect(groupingBy(Chain::cells, counting())))
        .isEqualTo(Map.of("", 10L, "young", 5L, "old", 5L));
  }

  @Test
  void aChainThatSeveralTasksCarriedOnBecomesTheirBest() {
    List<Annealer.Outcome> wave =
        List.of(reaching("new", 3), reaching("better", 9), reaching("", -1), reaching("same", 7));
    assertThat(of(new Chain("start", 7, 7, 5)).after(SPEC, wave, 10).chains())
        .containsExactly(new Chain("better", 9, 9, 7), new Chain("new", 3, 3, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 7, 1000})
  void theBestChainIsKeptAndTheRestAreBoundedOnAnyNumberOfCores(int tasks) {
    Population search = Population.EMPTY;
    int highest = 0;
    for (int wave = 0; wave < 30; wave++) {
      List<Annealer.Outcome> outcomes = new ArrayList<>();
      for (Chain start : search.starts(tasks)) {
        int peak = start.isFresh() ? (wave + outcomes.size()) % 11 : start.peak() + 1;
        highest = Math.max(highest, peak);
        outcomes.add(reaching(wave + "-" + outcomes.size(), peak));
      }
      search = search.after(SPEC, outcomes, 10);
      assertThat(search.chains().get(0).peak()).isEqualTo(highest);
    }
    assertThat(highest).isGreaterThan(11);
    assertThat(search.chains()).hasSizeLessThan(Math.max(25, tasks));
  }

  @Test
  void aSearchWhoseChainsHaveNoTurnsCarriesOnFromItsDesigns() {
    String cells = "AAA|AAB|ABB,CCA|C.B|ABC,CAA|CBB|CCC";
    Design design = new DesignChecker(SPEC).examine(cells).orElseThrow();
    Population stored = new Population(1, 1, List.of(new Chain("lost", 2, 0, 0)), List.of(design));
    assertThat(stored.checked(SPEC).starts(2).get(1).cells()).isEqualTo(cells);
  }
}
