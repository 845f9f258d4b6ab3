package polycubes.soma;

import static org.assertj.core.api.Assertions.assertThat;
import static polycubes.soma.Maps.ANCHORED;
import static polycubes.soma.Maps.GRAPH;
import static polycubes.soma.Maps.moves;
import static polycubes.soma.Maps.type;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import polycubes.geometry.Cube;

/** The claims of the article on the SOMAP's moves, one by one. docs/somap.md lists them. */
class ArticleTest {
  private static final Landmarks NAMED = GRAPH.landmarks();
  private static final int B2F = Solution.of(NAMED.b4f()).twin();
  private static final int B2E = Solution.of(NAMED.b4e()).twin();

  @Test
  void thereAre240Solutions() {
    assertThat(SomaSolver.solve(SomaPiece.G.piece().placements())).hasSize(11_520);
    assertThat(Solution.ALL).hasSize(480);
    assertThat(Solution.ids().filter(ANCHORED::isReal)).hasSize(240);
  }

  @Test
  void theDrawnMapHas308TwoPieceMoves() {
    assertThat(GRAPH.movesOfSize(2)).hasSize(2 * 308);
    assertThat(moves(ANCHORED, 2, Section.REAL)).hasSize(304);
    assertThat(moves(ANCHORED, 2, Section.MIRROR)).hasSize(8);
    // The drawing also shows B2f, which has four moves to real solutions.
    assertThat(GRAPH.movesOfSize(2)).filteredOn(m -> isDrawn(m.a()) && isDrawn(m.b())).hasSize(308);
  }

  @Test
  void thereAre40Islands() {
    List<Integer> sizes = new ArrayList<>(List.of(118, 16, 11, 8, 7, 6, 6, 5, 5, 5, 4));
    sizes.addAll(Collections.nCopies(6, 3));
    sizes.addAll(Collections.nCopies(8, 2));
    sizes.addAll(Collections.nCopies(15, 1));
    assertThat(GRAPH.islands()).map(Island::size).isEqualTo(sizes);
    assertThat(GRAPH.island("A").ids()).filteredOn(ArticleTest::isDrawn).hasSize(119).contains(B2F);
    assertThat(GRAPH.islands())
        .filteredOn(island -> island.size() == 2)
        .map(Island::name)
        .containsExactly("R", "S", "T", "U", "V", "W", "X", "Y");
  }

  @Test
  void onlyB2fAndB4fHaveTwoPieceMovesOffTheDrawnMap() {
    List<Integer> ends =
        GRAPH.movesOfSize(2).stream()
            .filter(move -> isDrawn(move.a()) != isDrawn(move.b()))
            .map(move -> isDrawn(move.a()) ? move.a() : move.b())
            .toList();
    int b4f = NAMED.b4f();
    assertThat(ends).containsExactlyInAnyOrder(B2F, B2F, b4f, b4f, b4f, b4f);
  }

  @Test
  void theMirrorSceneGoesByBgAndOy() {
    assertThat(List.of(NAMED.b4e(), NAMED.b4f(), B2E, B2F)).containsExactly(309, 55, 52, 316);
    assertThat(between(NAMED.b4e(), NAMED.b4f())).map(Move::pieces).containsExactly("BG");
    assertThat(between(NAMED.b4f(), B2E)).map(Move::pieces).containsExactly("YO");
  }

  @Test
  void noPairHasTwoMovesOfTwoOrThreePieces() {
    assertThat(GRAPH.moves())
        .filteredOn(move -> move.size() < 4)
        .map(move -> List.of(move.a(), move.b()))
        .doesNotHaveDuplicates();
  }

  @Test
  void threeMovesOfGluedPairsJoinTheDiamondToR7c() {
    assertThat(List.of(NAMED.r7c(), NAMED.diamond())).containsExactly(61, 299);
    assertThat(GRAPH.movesAt(NAMED.diamond())).hasSize(41).allMatch(move -> move.size() == 4);
    assertThat(GRAPH.movesAt(NAMED.diamond()).stream().map(move -> move.other(299)).distinct())
        .hasSize(38);
    assertThat(between(NAMED.r7c(), NAMED.diamond()))
        .map(move -> move.pieces() + " " + move.glued())
        .containsExactly("BGOU BU+GO", "BYUR BU+YR", "YGOR YR+GO");
    // A stays put in each, which takes all three turns about its corner.
    assertThat(between(NAMED.r7c(), NAMED.diamond())).map(Move::rotation).doesNotHaveDuplicates();
  }

  @Test
  void noMapHas651MovesInsideAnd588ThroughTheMirror() {
    Random random = new Random(588);
    for (int trial = 0; trial < 5; trial++) {
      List<Boolean> lower = Solution.ALL.stream().map(unused -> random.nextBoolean()).toList();
      Somap map =
          new Somap(
              GRAPH,
              Selection.where(
                  id -> lower.get(Solution.of(id).pair()) == (id == Solution.of(id).pair())));
      assertThat(2 * moves(map, 3, Section.REAL).size() + moves(map, 3, Section.MIRROR).size())
          .isEqualTo(2 * 651 + 276);
    }
  }

  @Test
  void pieceATouchesTheLeftOrTheRightButNeverBoth() {
    for (Solution solution : Solution.ALL) {
      var a = Cube.shape(solution.cube().mask(SomaPiece.A));
      assertThat(a.min().x() == 0).isNotEqualTo(a.max().x() == 2);
    }
    Somap map = Maps.by(Handedness.PETER_ORTH);
    assertThat(Solution.ids().filter(map::isReal))
        .hasSize(240)
        .allMatch(id -> Cube.shape(Solution.of(id).cube().mask(SomaPiece.A)).min().x() == 0);
    assertThat(moves(map, 2, Section.MIRROR)).hasSize(114);
    assertThat(moves(map, 3, Section.MIRROR)).hasSize(462);
  }

  @Test
  void reflectionPairsTheTypesThatTheArticlePairs() {
    assertThat(Solution.ALL.stream().map(s -> s.somatype() + "/" + type(s.twin())).distinct())
        .hasSize(62)
        .contains("A2/A5", "B0/B6", "R6/U1", "BR2/BU4");
  }

  @Test
  void aBraMoveClosesAPentagon() {
    // Two more of its sides are 3-piece moves, which link islands.
    assertThat(polygons("BRA", "RU6", "BU6", 5, 3))
        .map(ArticleTest::types)
        .contains("RU6 RU6 RU5 BU4 BU6");
  }

  @Test
  void boyMovesCloseNonagons() {
    assertThat(polygons("BYO", "U2", "U0", 9, 2)).isNotEmpty();
    assertThat(polygons("BYO", "RU2", "RU0", 9, 2)).isNotEmpty();
  }

  @Test
  void bgyAndBurMovesCloseSquares() {
    assertThat(polygons("BYG", "O1", "O3", 4, 2)).map(ArticleTest::sides).contains("BG BY YG");
    assertThat(polygons("BUR", "U3", "RU3", 4, 2)).map(ArticleTest::sides).contains("BR BU UR");
  }

  @Test
  void uryMovesJoinSolutionsOfOneType() {
    assertThat(GRAPH.movesOfSize(3))
        .filteredOn(move -> move.pieces().equals("YUR") && type(move.a()).equals(type(move.b())))
        .map(move -> type(move.a()))
        .contains("A6", "O3", "A3");
  }

  /** The drawn map has 241 solutions: a whole map, and B2f. */
  private static boolean isDrawn(int id) {
    return ANCHORED.isReal(id) || id == B2F;
  }

  private static List<Move> between(int a, int b) {
    return GRAPH.movesAt(a).stream().filter(move -> move.other(a) == b).toList();
  }

  /** The paths of small moves that a 3-piece move between two types closes into a polygon. */
  private static List<List<Integer>> polygons(
      String pieces, String from, String to, int corners, int mostPieces) {
    List<List<Integer>> paths =
        Solution.ids().filter(id -> type(id).equals(from)).mapToObj(List::of).toList();
    for (int length = 1; length < corners; length++) {
      paths = paths.stream().flatMap(path -> longer(path, mostPieces).stream()).toList();
    }
    return paths.stream()
        .filter(path -> type(path.get(corners - 1)).equals(to))
        .filter(
            path ->
                between(path.get(0), path.get(corners - 1)).stream()
                    .anyMatch(m -> m.pieces().equals(pieces)))
        .toList();
  }

  private static List<List<Integer>> longer(List<Integer> path, int mostPieces) {
    int end = path.get(path.size() - 1);
    List<List<Integer>> paths = new ArrayList<>();
    for (Move move : GRAPH.movesAt(end)) {
      if (move.size() <= mostPieces && !path.contains(move.other(end))) {
        List<Integer> next = new ArrayList<>(path);
        next.add(move.other(end));
        paths.add(next);
      }
    }
    return paths;
  }

  private static String types(List<Integer> path) {
    return path.stream().map(Maps::type).collect(Collectors.joining(" "));
  }

  private static String sides(List<Integer> path) {
    return IntStream.range(1, path.size())
        .mapToObj(
            i ->
                between(path.get(i - 1), path.get(i)).stream()
                    .filter(m -> m.size() == 2)
                    .findFirst()
                    .orElseThrow()
                    .pieces())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
