package polycubes.job.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import polycubes.InputException;
import polycubes.formats.PuzzleReader;
import polycubes.solver.Puzzle;

/** The arguments that name one puzzle: its pieces, and the target they are to fill. */
final class PuzzleArguments {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(
      paramLabel = "PUZZLE",
      arity = "0..*",
      completionCandidates = KnownNames.class,
      description = {
        "Piece ids (5-026, or 4-005x6 for six copies), a file (ids, puzzlecad, layer text or"
            + " .xmpuzzle), or a known name: ${COMPLETION-CANDIDATES}."
      })
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--box",
      paramLabel = "XxYxZ",
      description = "Fill this box. Default: the puzzle's own target, or 3x3x3.")
  private @Nullable String box;

  @Option(
      names = "--target",
      paramLabel = "FILE",
      description = "Fill the figure in this file: layer text, puzzlecad or .xmpuzzle.")
  private @Nullable Path target;

  @Option(
      names = "--problem",
      paramLabel = "N",
      description = "Take the Nth problem of an .xmpuzzle. Default: the first.")
  private @Nullable Integer problem;

  boolean isGiven() {
    return !words.isEmpty() || box != null || target != null || problem != null;
  }

  /** Reads the puzzle. Its pieces are connected, but they may not be able to fill its target. */
  Puzzle puzzle() {
    if (words.isEmpty()) {
      throw new InputException("name a PUZZLE: piece ids, a file, or a known name such as soma");
    }
    if (box != null && target != null) {
      throw new InputException("give --box or --target, not both");
    }
    PuzzleReader reader =
        new PuzzleReader(note -> spec.commandLine().getErr().println("Note: " + note));
    Puzzle given = (problem == null ? reader : reader.withProblem(problem)).puzzle(words);
    if (box != null) {
      return new Puzzle(given.pieces(), PuzzleReader.box(box));
    }
    return target == null ? given : new Puzzle(given.pieces(), reader.figure(target));
  }

  static final class KnownNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return PuzzleReader.knownNames().iterator();
    }
  }
}
