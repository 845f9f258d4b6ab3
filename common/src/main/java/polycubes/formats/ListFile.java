package polycubes.formats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import polycubes.InputException;

/**
 * A file with a {@link PieceList} on each line, or a table that has one in each row of a column
 * headed {@code pieces}, {@code piece} or {@code id}. Lines above the first piece are titles, and
 * {@code #} starts a comment.
 */
final class ListFile {
  private static final List<String> HEADINGS = List.of("pieces", "piece", "id");
  private static final List<Pattern> SEPARATORS =
      Stream.of("\t", ";", ",", "\\|", " {2,}").map(Pattern::compile).toList();
  private static final Pattern RULE_OR_BLANK = Pattern.compile("[\\s:=|+-]*+");

  /** The column of pieces in a table. */
  private record Column(Pattern separator, int index) {
    String cell(String row) {
      List<String> cells = cells(row, separator);
      return index < cells.size() ? cells.get(index) : "";
    }
  }

  private final List<String> lines;

  /** The line of the first piece, or -1. A name above a list of ids is only its title. */
  private final int first;

  ListFile(String text) {
    lines = text.lines().map(Words::uncommented).toList();
    first =
        find(line -> PieceList.hasId(line) || (line.contains("|") && PieceList.isSketches(line)))
            .or(() -> find(line -> Classics.find(line).isPresent()))
            .orElse(-1);
  }

  /** Whether the text is a list at all. Rows of {@code x} and {@code .} alone are layer text. */
  boolean isList() {
    return first >= 0;
  }

  void read(Contents into, Consumer<String> notes) {
    Optional<Column> column =
        IntStream.range(0, first).boxed().flatMap(line -> column(line).stream()).findFirst();
    if (column.isEmpty()) {
      lines.subList(0, first).stream()
          .filter(line -> !line.isBlank())
          .findFirst()
          .ifPresent(title -> notes.accept("skipped the heading " + Words.quote(title)));
    }
    for (int i = first; i < lines.size(); i++) {
      String list = column.isPresent() ? column.get().cell(lines.get(i)) : lines.get(i);
      try {
        if (!RULE_OR_BLANK.matcher(list).matches()) {
          PieceList.read(list, into);
        }
      } catch (InputException fault) {
        throw new InputException("line " + (i + 1) + ": " + fault.getMessage(), fault);
      }
    }
  }

  private Optional<Column> column(int line) {
    for (Pattern separator : SEPARATORS) {
      List<String> names = cells(lines.get(line).toLowerCase(Locale.ROOT), separator);
      for (String heading : HEADINGS) {
        if (names.size() > 1 && names.contains(heading)) {
          return Optional.of(new Column(separator, names.indexOf(heading)));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Integer> find(Predicate<String> test) {
    return IntStream.range(0, lines.size())
        .boxed()
        .filter(i -> test.test(lines.get(i)))
        .findFirst();
  }

  /** The cells of a row, without their quotes. Within quotes a separator becomes a space. */
  private static List<String> cells(String row, Pattern separator) {
    String[] stretches = row.split("\"", -1);
    for (int quoted = 1; quoted < stretches.length; quoted += 2) {
      stretches[quoted] = separator.matcher(stretches[quoted]).replaceAll(" ");
    }
    String unquoted = String.join("", stretches).replaceFirst("^ +", "");
    return separator.splitAsStream(unquoted).map(String::strip).toList();
  }
}
