package polycubes.job.design;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import polycubes.design.Design;
import polycubes.design.Population;
import polycubes.job.Timing;
import polycubes.job.store.Json;

/** The complete lists of the cube, and then an hour of search in boxes and the published cubes. */
final class DesignBenchmark {
  /** By piece count from 2: the oriented keyed dissections. */
  private static final List<String> ORIENTED =
      List.of("397,623", "13,855,788", "1,775,520", "21,528", "no such", "no such");

  private static final Map<String, String> TIMES =
      Map.of("4x4x4", "2m", "5x5x5", "5m", "6x6x6", "10m");

  private DesignBenchmark() {}

  public static void main(String[] args) throws Exception {
    for (int i = 0; i < ORIENTED.size(); i++) {
      Timing list =
          Timing.polycubes(
                  "2g", "design", "--all", "--piece-count", i + 2, "--out", Timing.scratch())
              .expecting(ORIENTED.get(i));
      System.out.printf("--all with %d pieces: %s (target: at most 180 s)%n", i + 2, list);
    }
    search("--box 3x3x3 --door 2x2x1 --piece-count 3", "1m", 13);
    search("--box 3x3x3 --door any --piece-count 3", "5m", 20);
    for (RecordDesign row : RecordDesign.read(Path.of("docs/designs.csv"))) {
      search(
          "--box %s --piece-count %d --holes 1 --min-size %d"
              .formatted(row.box(), row.pieces(), row.minSize()),
          Objects.requireNonNull(TIMES.get(row.box())),
          2 * row.published());
    }
  }

  /** Prints the best design's sketch too, since it may be a new record. */
  private static void search(String question, String time, int target) throws Exception {
    Path out = Timing.scratch();
    String flags = "design %s --unique --time %s --out %s".formatted(question, time, out);
    Timing run = Timing.polycubes("2g", (Object[]) flags.split(" "));
    byte[] manifest = Files.readAllBytes(out.resolve("_designs-manifest.json"));
    Population search = Json.as(SearchFacts.class, Json.parse(manifest).get("facts")).population();
    Design best = search.best().get(0);
    System.out.printf(
        "%s: level %d (target: at least %d), %d moves in all, from %d steps in %s%n  %s%n",
        question, best.level(), target, best.moves(), search.steps(), run, best.cells());
  }
}
