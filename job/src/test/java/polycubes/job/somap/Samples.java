package polycubes.job.somap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import polycubes.soma.Handedness;
import polycubes.soma.MoveGraph;
import polycubes.soma.Solution;

/** Map files for the tests. */
public final class Samples {
  public static final MoveGraph GRAPH = MoveGraph.compute();

  /** The default map, from which tests make others. */
  private static final List<Integer> REAL =
      List.copyOf(Handedness.ANCHORED.choose(GRAPH).labels().keySet());

  /** Flipping these gives a map with the article's 651 moves inside and 17 from the Diamond. */
  public static final List<String> FLIPS_TO_651 =
      List.of("C", "H", "J", "P", "Z11", "Z12", "Z13", "Z5", "Z8", "Z9");

  private Samples() {}

  /** The 240 cubes of that map, in a list that may be changed. */
  public static List<String> cubes() {
    List<String> cubes = new ArrayList<>();
    for (int id : REAL) {
      boolean flipped = FLIPS_TO_651.contains(GRAPH.islandOf(id).name());
      cubes.add(Solution.of(flipped ? Solution.of(id).twin() : id).cube().cells());
    }
    return cubes;
  }

  public static Path write(Path folder, String header, List<String> rows) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "map", ".csv"),
        header + "\n" + String.join("\n", rows) + "\n");
  }
}
