package polycubes.formats;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import polycubes.geometry.Cell;
import polycubes.geometry.Rotation;
import polycubes.geometry.Shape;
import polycubes.solver.Puzzle;
import polycubes.solver.Solution;

/** Writes a BurrTools {@code .xmpuzzle}. It holds no text of the user's, so none needs escaping. */
final class XmPuzzleWriter {
  private static final String DOCUMENT =
      """
      <?xml version="1.0"?>
      <puzzle version="2">
      <gridType type="0"/>
      <colors/>
      <shapes>
      %s</shapes>
      <problems>
      <problem name="pack" %s>
      <shapes>%s</shapes>
      <result id="%s"/>
      <bitmap/>
      %s</problem>
      </problems>
      <comment>%s</comment>
      </puzzle>
      """;

  private final List<PieceKind> kinds;
  private final Shape target;

  XmPuzzleWriter(Puzzle puzzle) {
    kinds = PieceKind.of(puzzle.pieces());
    target = puzzle.target();
  }

  String write(Optional<Solution> solution) {
    StringBuilder voxels = new StringBuilder();
    StringBuilder uses = new StringBuilder();
    for (int id = 0; id < kinds.size(); id++) {
      PieceKind kind = kinds.get(id);
      voxels.append(voxel(kind.name(), kind.shape()));
      uses.append("<shape id=\"%s\" count=\"%s\"/>".formatted(id, kind.copies().size()));
    }
    voxels.append(voxel("target", target));
    return DOCUMENT.formatted(
        voxels,
        solution.map(XmPuzzleWriter::solvedState).orElse("state=\"0\""),
        uses,
        kinds.size(),
        solution.map(this::stored).orElse(""),
        solution.isPresent() ? "One assembly is stored. Solve the problem to find them all." : "");
  }

  /** BurrTools calls a packing an assembly, and one that comes apart a solution. */
  private static String solvedState(Solution solution) {
    int solutions = solution.assembly().comesApart() ? 1 : 0;
    return "state=\"2\" assemblies=\"1\" solutions=\"" + solutions + "\" time=\"0\"";
  }

  private String stored(Solution solution) {
    StringJoiner assembly = new StringJoiner(" ");
    for (PieceKind kind : kinds) {
      kind.copies().forEach(copy -> assembly.add(place(kind.shape(), solution.pieces().get(copy))));
    }
    return "<solutions><solution><assembly>" + assembly + "</assembly></solution></solutions>\n";
  }

  /** {@code x y z t}: rotation t and then that offset take the shape to its place. */
  private String place(Shape shape, Shape placed) {
    for (Rotation rotation : Rotation.ALL) {
      Shape turned = shape.rotated(rotation);
      if (turned.normalised().equals(placed.normalised())) {
        Cell offset = placed.min().minus(turned.min()).minus(target.min());
        return offset.x() + " " + offset.y() + " " + offset.z() + " " + rotation.index();
      }
    }
    throw new IllegalArgumentException("the solution is not one of this puzzle");
  }

  private static String voxel(String name, Shape shape) {
    Cell extent = shape.extent();
    String cells =
        String.join("", Puzzlecad.layers(shape))
            .replace("|", "")
            .replace('x', '#')
            .replace('.', '_');
    return "<voxel x=\"%s\" y=\"%s\" z=\"%s\" name=\"%s\" type=\"0\">%s</voxel>\n"
        .formatted(extent.x(), extent.y(), extent.z(), name, cells);
  }
}
