package polycubes.job.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import polycubes.InputException;
import polycubes.formats.PieceKind;
import polycubes.formats.Stl;
import polycubes.geometry.Cell;
import polycubes.geometry.Shape;
import polycubes.mesh.Bed;
import polycubes.mesh.Mesh;
import polycubes.mesh.PrintPose;
import polycubes.mesh.Sizes;
import polycubes.solver.Solution;

/** Plans the STL files of a set of pieces, with a line about each for the user. */
final class StlExport {
  private static final int MOST_NAMED = 12;

  private record Part(String name, PrintPose pose, int copies) {}

  private final List<Part> parts;
  private final Sizes sizes;
  private final OutputFiles files;
  private final List<String> listing = new ArrayList<>();

  StlExport(List<Shape> pieces, Sizes sizes, boolean overwrite) {
    this.parts =
        PieceKind.of(pieces).stream()
            .map(kind -> new Part(kind.name(), PrintPose.best(kind.shape()), kind.copies().size()))
            .toList();
    this.sizes = sizes;
    this.files = new OutputFiles(overwrite);
  }

  /** One file for each kind of piece. */
  StlExport addPieces(Path folder) {
    for (Part part : parts) {
      String about =
          measure(part.pose().shape())
              + (part.copies() > 1 ? ", print " + part.copies() : "")
              + (part.pose().overhangs() > 0 ? ", needs supports" : "");
      add(folder.resolve(part.name() + ".stl"), about, () -> Mesh.of(part.pose().shape(), sizes));
    }
    return this;
  }

  /** All the pieces, on {@code plate.stl} or, if they need several, on numbered plates. */
  StlExport addPlates(Path folder, Bed bed) {
    List<Mesh> plates = plates(bed);
    for (int i = 0; i < plates.size(); i++) {
      Mesh plate = plates.get(i);
      if (plates.size() == 1) {
        add(folder.resolve("plate.stl"), everyPiece(bed), () -> plate);
      } else {
        String about = "plate %s of %s for a %s mm bed".formatted(i + 1, plates.size(), bed);
        add(folder.resolve("plate-" + (i + 1) + ".stl"), about, () -> plate);
      }
    }
    return this;
  }

  StlExport addOnlyPlate(Path file, Bed bed) {
    List<Mesh> plates = plates(bed);
    if (plates.size() > 1) {
      throw new InputException(
          "the pieces need %s plates on a %s mm bed: give --to a folder, or a larger --bed"
              .formatted(plates.size(), bed));
    }
    add(file, everyPiece(bed), () -> plates.get(0));
    return this;
  }

  StlExport addAssembled(Path folder, Solution solution) {
    add(
        folder.resolve("assembled.stl"),
        "a solution, to look at",
        () -> Mesh.assembled(solution.pieces(), sizes));
    return this;
  }

  /** Writes the planned files, and returns the line about each. */
  List<String> write() throws IOException {
    files.write();
    return listing;
  }

  Optional<String> overhangWarning() {
    List<String> names =
        parts.stream().filter(part -> part.pose().overhangs() > 0).map(Part::name).toList();
    if (names.isEmpty()) {
      return Optional.empty();
    }
    String which = names.size() > MOST_NAMED ? names.size() + " pieces" : String.join(", ", names);
    return Optional.of("every pose leaves an overhang on " + which + ": print with supports");
  }

  private List<Mesh> plates(Bed bed) {
    List<PrintPose> poses = new ArrayList<>();
    for (Part part : parts) {
      if (!bed.holds(part.pose(), sizes)) {
        throw new InputException(
            "%s measures %s and does not fit a %s mm bed: lower --scale or raise --bed"
                .formatted(part.name(), measure(part.pose().shape()), bed));
      }
      poses.addAll(Collections.nCopies(part.copies(), part.pose()));
    }
    return bed.plates(poses, sizes);
  }

  private void add(Path file, String about, Supplier<Mesh> mesh) {
    files.add(file, () -> Stl.binary(mesh.get()));
    listing.add(file + "  " + about);
  }

  private static String everyPiece(Bed bed) {
    return "every piece, for a " + bed + " mm bed";
  }

  private String measure(Shape shape) {
    Cell extent = shape.extent();
    return "%s x %s x %s mm".formatted(length(extent.x()), length(extent.y()), length(extent.z()));
  }

  private String length(int cells) {
    return Sizes.format(sizes.length(cells));
  }
}
