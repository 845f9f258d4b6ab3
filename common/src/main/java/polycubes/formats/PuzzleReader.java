package polycubes.formats;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import polycubes.InputException;
import polycubes.geometry.Cell;
import polycubes.geometry.Cube;
import polycubes.geometry.Shape;
import polycubes.solver.Puzzle;

/**
 * Reads pieces, puzzles and figures from what a user types: piece ids, known names, puzzlecad
 * strings, and the names of files. A file's format is told from its contents.
 *
 * <p>Every piece that comes back is connected. Whether the pieces can fill the target is left to
 * the solver. All methods throw {@link InputException} for input that cannot be used.
 */
public final class PuzzleReader {
  private static final Pattern BOX =
      Pattern.compile("(\\d{1,3}) ?[xX×*,] ?(\\d{1,3}) ?[xX×*,] ?(\\d{1,3})");
  private static final Pattern BARE_LAYERS = Pattern.compile("\\s*+\\[\\s*+[\"“][a-z.|]++[\"”]");
  private static final Pattern FILE_NAME = Pattern.compile("[/\\\\]|\\.[a-wA-Z]\\w*$|\\.xm\\w+$");
  private static final Pattern COLOUR_OR_FENCE = Pattern.compile("(?m)\\e\\[[0-9;]*+m|^```\\w*+$");

  /** Only XML may be longer, since BurrTools stores solutions in it. */
  private static final int MOST_CHARACTERS = 1_000_000;

  private final Consumer<String> notes;
  private final OptionalInt problem;

  /** A reader that tells {@code notes} whenever it passes over part of a file. */
  public PuzzleReader(Consumer<String> notes) {
    this(notes, OptionalInt.empty());
  }

  private PuzzleReader(Consumer<String> notes, OptionalInt problem) {
    this.notes = notes;
    this.problem = problem;
  }

  /** A reader that takes this problem, counting from 1, of a BurrTools puzzle. */
  public PuzzleReader withProblem(int number) {
    return new PuzzleReader(notes, OptionalInt.of(number));
  }

  /** The names of the classic puzzles, such as {@code soma}. */
  public static List<String> knownNames() {
    return Classics.names();
  }

  /** The box of a size such as {@code 3x4x5}. */
  public static Shape box(String size) {
    Matcher sides = BOX.matcher(size.strip());
    if (!sides.matches()) {
      throw new InputException(Words.quote(size) + " is not a box size such as 3x4x5");
    }
    int width = Integer.parseInt(sides.group(1));
    int depth = Integer.parseInt(sides.group(2));
    int height = Integer.parseInt(sides.group(3));
    Drawing box = new Drawing("the box " + size);
    for (int i = 0; i < width * depth * height; i++) {
      box.add(new Cell(i % width, i / width % depth, i / width / depth));
    }
    return box.figure();
  }

  /** The pieces of all the arguments in order, in the target that they name or else the cube. */
  public Puzzle puzzle(List<String> arguments) {
    Contents contents = new Contents();
    String phrase = String.join(" ", arguments);
    for (String argument : Classics.find(phrase).isPresent() ? List.of(phrase) : arguments) {
      readArgument(argument, contents);
    }
    if (contents.pieces().isEmpty()) {
      throw new InputException("there are no pieces in " + Words.quote(phrase));
    }
    Shape target = contents.target();
    return new Puzzle(contents.pieces(), target == null ? Cube.SHAPE : target);
  }

  /** The figure that a file draws, or the target of the puzzle that it holds. */
  public Shape figure(Path file) {
    String text = TextFile.read(file);
    return within(file, () -> figure(text, notesOn(file)));
  }

  /** Reads the text of a file. */
  void read(String pasted, Contents into, Consumer<String> fileNotes) {
    String text = tidied(pasted);
    if (XmPuzzleReader.isXml(text)) {
      new XmPuzzleReader(text, problem, fileNotes).readPuzzle(into);
    } else if (isPuzzlecad(text)) {
      readPuzzlecad(text, into);
    } else {
      ListFile list = new ListFile(text);
      if (list.isList()) {
        list.read(into, fileNotes);
      } else {
        new LayerText(text).readPuzzle(into);
      }
    }
  }

  Shape figure(String pasted, Consumer<String> fileNotes) {
    String text = tidied(pasted);
    if (XmPuzzleReader.isXml(text)) {
      return new XmPuzzleReader(text, OptionalInt.empty(), fileNotes).readFigure();
    }
    if (!isPuzzlecad(text) && !new ListFile(text).isList()) {
      return new LayerText(text).readFigure(fileNotes);
    }
    Contents contents = new Contents();
    read(text, contents, fileNotes);
    Shape target = contents.target();
    if (target == null && contents.pieces().size() != 1) {
      throw new InputException(
          "it has " + contents.pieces().size() + " shapes, and a target is one");
    }
    return target == null ? contents.pieces().get(0).normalised() : target;
  }

  /** A known name wins over a file of that name, which {@code ./soma} still reaches. */
  private void readArgument(String argument, Contents into) {
    if (Classics.find(argument).isEmpty() && isFile(argument)) {
      Path file = Path.of(argument);
      String text = TextFile.read(file);
      within(
          file,
          () -> {
            read(text, into, notesOn(file));
            return into;
          });
    } else if (isPuzzlecad(argument)) {
      readPuzzlecad(argument, into);
    } else if (PieceList.isList(argument) || argument.matches("[\\s,;]*+")) {
      PieceList.read(argument, into);
    } else {
      throw new InputException(
          Words.quote(argument)
              + " is not a piece id such as 5-026, a file, or one of the known names: "
              + String.join(", ", knownNames()));
    }
  }

  /** Whether it is a file, or is meant as one. A folder that is named like an id is not. */
  private static boolean isFile(String argument) {
    try {
      Path path = Path.of(argument);
      if (Files.isDirectory(path)) {
        return !argument.isEmpty() && (argument.contains("/") || !PieceList.isList(argument));
      }
      return Files.exists(path) || looksLikeFileName(argument);
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }

  private static boolean looksLikeFileName(String argument) {
    return FILE_NAME.matcher(argument).find()
        && argument.chars().noneMatch(c -> c == '|' || Character.isISOControl(c))
        && !isPuzzlecad(argument);
  }

  /** Drops what comes along when text is copied from a terminal or from Markdown. */
  private static String tidied(String text) {
    if (text.isBlank()) {
      throw new InputException("it is empty");
    }
    if (text.length() > MOST_CHARACTERS && !XmPuzzleReader.isXml(text)) {
      throw new InputException("it is longer than the limit of a million characters");
    }
    return COLOUR_OR_FENCE.matcher(text).replaceAll("");
  }

  private static boolean isPuzzlecad(String text) {
    return ScadReader.isScript(text) || BARE_LAYERS.matcher(text).lookingAt();
  }

  private static void readPuzzlecad(String text, Contents into) {
    ScadReader.read(ScadReader.isScript(text) ? text : "burr_piece(" + text + ")", into);
  }

  private Consumer<String> notesOn(Path file) {
    return note -> notes.accept(file + ": " + note);
  }

  private static <T> T within(Path file, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException fault) {
      throw new InputException(file + ": " + fault.getMessage(), fault);
    }
  }
}
