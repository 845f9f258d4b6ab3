package polycubes.job.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import polycubes.InputException;
import polycubes.formats.PuzzleWriter;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;
import polycubes.mesh.Bed;
import polycubes.mesh.Sizes;
import polycubes.solver.Puzzle;
import polycubes.solver.Solution;

@Command(name = "export", header = "Write a puzzle for a 3D printer or for other tools.")
final class ExportCommand implements Callable<Integer> {
  private static final Path STDOUT = Path.of("-");
  private static final int HEXACUBE = 6;

  enum Format {
    STL(".stl"),
    SCAD(".scad"),
    XMPUZZLE(".xmpuzzle"),
    TEXT(".txt");

    private final String extension;

    Format(String extension) {
      this.extension = extension;
    }

    boolean names(Path file) {
      return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
  }

  @Spec private CommandSpec spec;
  @Mixin private PuzzleArguments arguments;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "stl, scad, xmpuzzle or text. Default: from the ending of --to.")
  private @Nullable Format chosenFormat;

  @Option(
      names = "--to",
      paramLabel = "PATH",
      required = true,
      description =
          "The file to write, or - for stdout. For stl: a folder, or NAME.stl for the plate alone.")
  private Path to = STDOUT;

  @Option(names = "--overwrite", description = "Replace files that already exist.")
  private boolean overwrite;

  @Option(names = "--scale", paramLabel = "MM", description = "Cell size. Default: 17.")
  private double scale = 17;

  @Option(
      names = "--inset",
      paramLabel = "MM",
      description = "Taken off each face, for the fit. Default: 0.3.")
  private double inset = 0.3;

  @Option(names = "--bevel", paramLabel = "MM", description = "Chamfer width. Default: 1.3.")
  private double bevel = 1.3;

  @Option(names = "--bed", paramLabel = "XxY", description = "Bed size in mm. Default: 220x220.")
  private String bed = "220x220";

  @Option(names = "--assembled", description = "stl: also write the pieces put together.")
  private boolean assembled;

  @Option(
      names = "--all",
      description = "stl: instead of a PUZZLE, each of the 207 pieces of up to six cells.")
  private boolean all;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long to look for a solution. Default: 20.")
  private int timeout = 20;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Format format = format();
    checkOptions(format);
    Sizes sizes = new Sizes(scale, inset, bevel);
    Bed printer = Bed.parse(bed);
    if (all) {
      writeStl(new StlExport(allPieces(), sizes, overwrite).addPieces(to));
      return ExitCode.OK;
    }
    Puzzle puzzle = arguments.puzzle();
    Buildability build = Buildability.of(puzzle, Duration.ofSeconds(timeout));
    switch (format) {
      case STL ->
          writeStl(planStl(new StlExport(puzzle.pieces(), sizes, overwrite), printer, build));
      case SCAD -> writeText(PuzzleWriter.scad(puzzle, sizes, printer.width()));
      case XMPUZZLE -> writeText(PuzzleWriter.xmpuzzle(puzzle, build.solution()));
      case TEXT -> writeText(PuzzleWriter.text(puzzle));
    }
    // A lone piece is a spare part, not a puzzle with the wrong volume.
    if (puzzle.pieces().size() > 1) {
      build.doubt().ifPresent(this::warn);
    }
    return ExitCode.OK;
  }

  private Format format() {
    return Optional.ofNullable(chosenFormat)
        .or(() -> Stream.of(Format.values()).filter(format -> format.names(to)).findFirst())
        .orElseThrow(() -> new InputException("give --format: stl, scad, xmpuzzle or text"));
  }

  private void checkOptions(Format format) {
    if (to.toString().isEmpty()) {
      throw new InputException("--to is empty: give a path, or . for this folder");
    }
    if (format == Format.STL && to.equals(STDOUT)) {
      throw new InputException("STL is binary: give --to a folder or a file");
    }
    if ((all || assembled) && (format != Format.STL || isOneStlFile())) {
      throw new InputException(
          (all ? "--all" : "--assembled") + " needs --format stl, and a folder as --to");
    }
    if (all && (assembled || arguments.isGiven())) {
      throw new InputException("--all writes single pieces, so it takes no PUZZLE or --assembled");
    }
    if (timeout < 1) {
      throw new InputException("--timeout must be at least 1 second");
    }
  }

  private boolean isOneStlFile() {
    return Format.STL.names(to) && !Files.isDirectory(to);
  }

  private StlExport planStl(StlExport stl, Bed printer, Buildability build) {
    if (isOneStlFile()) {
      return stl.addOnlyPlate(to, printer);
    }
    stl.addPieces(to).addPlates(to, printer);
    if (!assembled) {
      return stl;
    }
    Solution solution =
        build
            .solution()
            .orElseThrow(
                () -> new InputException("nothing to assemble: " + build.doubt().orElseThrow()));
    return stl.addAssembled(to, solution);
  }

  private void writeStl(StlExport stl) throws IOException {
    stl.write().forEach(spec.commandLine().getOut()::println);
    stl.overhangWarning().ifPresent(this::warn);
  }

  private void writeText(String text) throws IOException {
    if (to.equals(STDOUT)) {
      spec.commandLine().getOut().print(text);
      return;
    }
    OutputFiles files = new OutputFiles(overwrite);
    files.add(to, () -> text.getBytes(UTF_8));
    files.write();
    spec.commandLine().getOut().println(to);
  }

  private void warn(String warning) {
    spec.commandLine().getErr().println("Warning: " + warning);
  }

  private static List<Shape> allPieces() {
    return IntStream.rangeClosed(1, HEXACUBE)
        .boxed()
        .flatMap(size -> Piece.allOfSize(size).stream())
        .map(Piece::shape)
        .toList();
  }
}
