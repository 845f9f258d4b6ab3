package polycubes.job.somap;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import polycubes.InputException;
import polycubes.formats.TextFile;
import polycubes.job.CsvGuard;
import polycubes.soma.Selection;
import polycubes.soma.SelectionBuilder;

/**
 * Reads a user's map: a table with a {@code cells} column and perhaps a {@code label} column.
 *
 * <p>The header is the last line before the first cube to name {@code cells}, and it sets the
 * separator. Whatever stands above it, blank rows, comments and other columns are passed over.
 */
final class MapFile {
  private static final String CELLS = "cells";
  private static final String LABEL = "label";
  private static final String SEPARATORS = "\t;,|";

  private static final Pattern HEADER =
      Pattern.compile(
          "(?im)(?:^|[" + SEPARATORS + "])[ \"]*+cells[ \"]*+(?:[" + SEPARATORS + "]|$)");
  private static final Pattern CUBE = Pattern.compile("(?i)[BYGOURA1-7]{27}");
  private static final Pattern ROUNDED =
      Pattern.compile("(?i)\\d[.,]?\\d*E\\+?26|[1-7]{14}\\d0{12}");

  private final Path file;
  private final SelectionBuilder map = new SelectionBuilder();
  private List<String> columns = List.of();
  private long line;

  private MapFile(Path file) {
    this.file = file;
  }

  /**
   * The map in a file.
   *
   * @throws InputException if it holds none, naming the line at fault
   */
  static Selection read(Path file) {
    return new MapFile(file).parse(TextFile.read(file));
  }

  private Selection parse(String text) {
    int start = headerStart(text);
    long above = text.substring(0, start).lines().count();
    try {
      for (CsvRecord row : rows(text.substring(start))) {
        line = above + row.getStartingLineNumber();
        take(row.getFields().stream().map(String::strip).toList());
      }
      return map.build();
    } catch (InputException | CsvParseException fault) {
      throw new InputException(file + ", line " + line + ": " + fault.getMessage(), fault);
    }
  }

  private int headerStart(String text) {
    Matcher cube = CUBE.matcher(text);
    Matcher header = HEADER.matcher(text).region(0, cube.find() ? cube.start() : text.length());
    int at = header.results().mapToInt(found -> found.start()).max().orElse(-1);
    if (at < 0) {
      throw new InputException(
          file + " has no header: above the cubes, put a line that names the column 'cells'");
    }
    return text.lastIndexOf('\n', at) + 1;
  }

  private static Iterable<CsvRecord> rows(String table) {
    String header = table.lines().findFirst().orElseThrow().replaceAll("\"[^\"]*\"", "");
    int separator = SEPARATORS.chars().filter(c -> header.indexOf(c) >= 0).findFirst().orElse(',');
    return CsvReader.builder()
        .fieldSeparator((char) separator)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .trimWhitespacesAroundQuotes(true)
        .ofCsvRecord(table);
  }

  private void take(List<String> fields) {
    if (columns.isEmpty()) {
      columns = fields;
      if (column(CELLS) < 0) {
        throw new InputException("the header mixes separators, so no column is called 'cells'");
      }
    } else if (!isFiller(fields)) {
      if (fields.stream().skip(columns.size()).anyMatch(field -> !field.isEmpty())) {
        throw new InputException("this row has more columns than the header");
      }
      map.add(line, cells(field(fields, CELLS)), CsvGuard.unguarded(field(fields, LABEL)));
    }
  }

  /** A blank row, a comment, or the header again. */
  private boolean isFiller(List<String> fields) {
    return fields.stream().allMatch(String::isEmpty)
        || fields.equals(columns)
        || (fields.get(0).startsWith("#")
            && (column(CELLS) == 0 || field(fields, CELLS).isEmpty()));
  }

  private String field(List<String> fields, String name) {
    int column = column(name);
    return column >= 0 && column < fields.size() ? fields.get(column) : "";
  }

  /** The place of the column with this name, or −1. */
  private int column(String name) {
    int[] found =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).equalsIgnoreCase(name))
            .toArray();
    if (found.length > 1) {
      throw new InputException("the header has two columns called '" + name + "'");
    }
    return found.length == 0 ? -1 : found[0];
  }

  /** Drops the marks with which people keep a spreadsheet from reading 27 digits as a number. */
  private static String cells(String field) {
    if (ROUNDED.matcher(field).matches()) {
      throw new InputException(
          "a spreadsheet has rounded this cube to " + field + ": format the column as text");
    }
    return field.replaceAll("^[='\"]+|\"$", "");
  }
}
