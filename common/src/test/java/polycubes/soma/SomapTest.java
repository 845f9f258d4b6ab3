package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static polycubes.soma.Maps.ANCHORED;
import static polycubes.soma.Maps.GRAPH;
import static polycubes.soma.Maps.moves;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SomapTest {
  private static final Selection DEFAULT = Handedness.ANCHORED.choose(GRAPH);

  @ParameterizedTest
  @CsvSource({"ANCHORED, 673, 8", "BEST_B4F, 678, 8", "BEST, 679, 4"})
  void theBestMaps(Handedness rule, int threePieceInside, int twoPieceCrossings) {
    Somap map = Maps.by(rule);
    assertThat(moves(map, 3, Section.REAL)).hasSize(threePieceInside);
    assertThat(moves(map, 2, Section.MIRROR)).hasSize(twoPieceCrossings);
    assertThat(Solution.ALL).allMatch(s -> map.isReal(s.id()) != map.isReal(s.twin()));
  }

  @Test
  void theWorstMapOfWholeIslandsHas486() {
    assertThat(moves(new Somap(GRAPH, new IslandFlips(GRAPH).best(-1, List.of())), 3, Section.REAL))
        .hasSize(486);
  }

  @Test
  void theDefaultMapKeepsTheHistoricalNames() {
    assertThat(List.of(55, 309, 61, 299, 316, 52))
        .map(ANCHORED::label)
        .containsExactly("B4f", "B4e", "R7c", "R7d", "B4fR", "B4eR");
    assertThat(List.of(316, 52)).map(GRAPH::name).containsExactly("B2f", "B2e");
    assertThat(Solution.ids().mapToObj(GRAPH::name)).doesNotHaveDuplicates();
    assertThat(Solution.ALL).allMatch(s -> GRAPH.name(s.id()).matches(s.somatype() + "[a-q]"));
  }

  @Test
  void aFlipSwapsOneIslandAndUndoesItself() {
    for (Island island : GRAPH.islands()) {
      Selection flipped = DEFAULT.flipped(island);
      assertThat(Solution.ids().filter(id -> flipped.isReal(id) != DEFAULT.isReal(id)))
          .isEqualTo(island.ids());
      assertThat(flipped.flipped(island).labels()).isEqualTo(DEFAULT.labels());
    }
  }

  @Test
  void theConnectingSetIsATreeOfRealMoves() {
    List<Move> tree = GRAPH.moves().stream().filter(ANCHORED::isConnecting).toList();
    assertThat(tree.stream().collect(Collectors.groupingBy(Move::size, Collectors.counting())))
        .isEqualTo(Map.of(2, 200L, 3, 38L, 4, 1L));
    Components joined = Components.joinedBy(tree.stream());
    assertThat(Solution.ids().filter(ANCHORED::isReal).map(joined::of).distinct()).hasSize(1);
  }

  @Test
  void aMapThatStrandsTheDiamondConnectsThroughTheMirror() {
    Set<Integer> around =
        GRAPH.movesAt(299).stream().map(move -> move.other(299)).collect(Collectors.toSet());
    IntPredicate real =
        id ->
            !around.contains(id) && (around.contains(Solution.of(id).twin()) || DEFAULT.isReal(id));
    Somap map = new Somap(GRAPH, Selection.where(real));
    assertThat(GRAPH.moves())
        .filteredOn(map::isConnecting)
        .hasSize(239)
        .filteredOn(move -> map.section(move) != Section.REAL)
        .singleElement()
        .matches(move -> map.realOf(move.a()) == 299 || map.realOf(move.b()) == 299);
  }

  @Test
  void findsASolutionByWhateverUsersCallIt() {
    assertThat(
            List.of(
                "R7d", "r7D", "299", "#299", "Diamond", Solution.of(299).cube().rotated(5).cells()))
        .map(ANCHORED::find)
        .containsOnly(299);
    assertThat(List.of("B2f", "B4fR", "b4fr")).map(ANCHORED::find).containsOnly(316);
    assertThatThrownBy(() -> ANCHORED.find("480"))
        .hasMessageContaining("there is no solution '480'");
  }

  @Test
  void theUsersLabelsComeFirst() {
    SortedMap<Integer, String> labels = new TreeMap<>(DEFAULT.labels());
    labels.putAll(Map.of(55, "R7d", 61, "7", 309, "r7D"));
    Somap map = new Somap(GRAPH, new Selection(labels));
    assertThat(List.of(55, 316, 299)).map(map::label).containsExactly("R7d", "R7dR", "R7d'");
    assertThat(List.of("R7d", "7", "#7")).map(map::find).containsExactly(55, 61, 7);
    assertThatThrownBy(() -> map.find("r7d")).hasMessage("'r7d' could be R7d or r7D");
  }
}
