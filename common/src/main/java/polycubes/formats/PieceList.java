package polycubes.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import polycubes.InputException;
import polycubes.formats.Classics.Classic;
import polycubes.geometry.Piece;

/**
 * A list of pieces. An entry is an id ({@code 5-26}), an id with a count ({@code 4-005x6} or {@code
 * 6x4-005}), a known name, or a sketch: puzzlecad layers joined by commas ({@code xx|.x,x.|..}).
 * Spaces, commas, semicolons, quotes and brackets separate entries.
 */
final class PieceList {
  private static final Pattern ID = Pattern.compile("(?<![\\d-])\\d{1,2}\\p{Pd}\\d++(?!-\\d)");
  private static final Pattern COUNTED_ID =
      Pattern.compile("(?:(\\d{1,9})[xX*×])?(\\d{1,2})\\p{Pd}(\\d{1,9})(?:[xX*×](\\d{1,9}))?");
  private static final Pattern ENTRY = Pattern.compile("[^\\s,;\"'“”‘’\\[\\]()]+");
  private static final Pattern SKETCH =
      Pattern.compile("(?=.*x)[x.,]++|(?=.*\\|)(?=.*[a-z])[a-z.,|]++");

  private PieceList() {}

  /** Whether a command-line argument is meant as a list. */
  static boolean isList(String line) {
    return hasId(line) || Classics.find(line).isPresent() || isSketches(line);
  }

  static boolean hasId(String line) {
    return ID.matcher(line).find();
  }

  static boolean isSketches(String line) {
    return sketches(line).stream().allMatch(sketch -> SKETCH.matcher(sketch).matches());
  }

  static void read(String line, Contents into) {
    if (Classics.find(line).isPresent()) {
      readEntry(line, into);
    } else if (isSketches(line)) {
      sketches(line).forEach(sketch -> readSketch(sketch, into));
    } else {
      for (String word : line.split("\\s+", -1)) {
        if (isSketches(word)) {
          readSketch(word, into);
        } else {
          entries(word).forEach(entry -> readEntry(entry, into));
        }
      }
    }
  }

  private static void readEntry(String entry, Contents into) {
    Matcher id = COUNTED_ID.matcher(entry);
    if (id.matches()) {
      String written = id.group(2) + "-" + id.group(3);
      int copies = (int) Math.min(Integer.MAX_VALUE, count(id.group(1)) * count(id.group(4)));
      into.add(Piece.parse(written).shape(), copies);
      return;
    }
    Optional<Classic> classic = Classics.find(entry);
    if (classic.isEmpty()) {
      throw new InputException(Words.quote(entry) + " is not a piece id such as 5-026");
    }
    read(classic.get().pieces(), into);
    into.setTarget(PuzzleReader.box(classic.get().box()));
  }

  private static void readSketch(String sketch, Contents into) {
    List<String> layers = List.of(sketch.split(",", -1));
    into.add(Puzzlecad.draw(layers, "the piece " + Words.quote(sketch)).piece(), 1);
  }

  private static List<String> sketches(String line) {
    return List.of(line.strip().replaceAll(",\\s+", ",").split("\\s+", -1));
  }

  private static List<String> entries(String text) {
    return ENTRY.matcher(text).results().map(MatchResult::group).toList();
  }

  private static long count(@Nullable String digits) {
    return digits == null ? 1 : Long.parseLong(digits);
  }
}
