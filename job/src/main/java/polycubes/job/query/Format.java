package polycubes.job.query;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import polycubes.job.CsvGuard;

/** How a query's result is printed. CSV and JSON stream, so they take results of any length. */
public enum Format {
  TABLE,
  CSV,
  JSON;

  private static final int MOST_TABLE_ROWS = 1000;
  private static final int ROWS_PER_FLUSH = 4096;

  public void print(Dataset<Row> result, PrintWriter out, PrintWriter err) throws IOException {
    switch (this) {
      case TABLE -> table(result, out, err);
      case CSV -> csv(result, out);
      case JSON -> json(result, out);
    }
  }

  private static void table(Dataset<Row> result, PrintWriter out, PrintWriter err) {
    List<Row> rows = asText(result).takeAsList(MOST_TABLE_ROWS + 1);
    boolean[] numeric = numericColumns(result);
    List<String[]> lines = new ArrayList<>();
    lines.add(result.columns());
    for (Row row : rows.subList(0, Math.min(rows.size(), MOST_TABLE_ROWS))) {
      String[] cells = new String[numeric.length];
      Arrays.setAll(cells, i -> Objects.toString(row.get(i), "NULL").replaceAll("\\p{Cc}", " "));
      lines.add(cells);
    }
    int[] widths = new int[numeric.length];
    Arrays.setAll(widths, i -> lines.stream().mapToInt(line -> line[i].length()).max().orElse(0));
    lines.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
    for (String[] line : lines) {
      String[] padded = new String[line.length];
      for (int i = 0; i < line.length; i++) {
        String padding = " ".repeat(widths[i] - line[i].length());
        padded[i] = numeric[i] ? padding + line[i] : line[i] + padding;
      }
      out.println(String.join("  ", padded).stripTrailing());
    }
    if (rows.size() > MOST_TABLE_ROWS) {
      err.println("These are the first " + MOST_TABLE_ROWS + " rows. --format csv prints all.");
    }
  }

  private static void csv(Dataset<Row> result, PrintWriter out) throws IOException {
    boolean[] numeric = numericColumns(result);
    Iterator<Row> rows = started(asText(result));
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    csv.writeRecord(Arrays.stream(result.columns()).map(CsvGuard::guarded).toList());
    String[] cells = new String[numeric.length];
    for (long count = 1; rows.hasNext() && isHeard(out, count); count++) {
      Row row = rows.next();
      for (int i = 0; i < cells.length; i++) {
        String text = Objects.toString(row.get(i), "");
        cells[i] = numeric[i] ? text : CsvGuard.guarded(text);
      }
      csv.writeRecord(cells);
    }
    csv.flush();
  }

  private static void json(Dataset<Row> result, PrintWriter out) {
    Iterator<Row> rows =
        started(result.select(to_json(struct(col("*")), Map.of("ignoreNullFields", "false"))));
    out.print("[");
    for (long count = 1; rows.hasNext() && isHeard(out, count); count++) {
      out.print((count == 1 ? "\n" : ",\n") + rows.next().getString(0));
    }
    out.println("\n]");
  }

  /** Computes the first row, so that a query that fails at once prints nothing. */
  private static Iterator<Row> started(Dataset<Row> result) {
    Iterator<Row> rows = result.toLocalIterator();
    var unused = rows.hasNext();
    return rows;
  }

  /** False once the reader has gone, as {@code head} does. */
  private static boolean isHeard(PrintWriter out, long rowsSoFar) {
    return rowsSoFar % ROWS_PER_FLUSH != 0 || !out.checkError();
  }

  /** Columns are renamed first, since a result may have two of one name. */
  private static Dataset<Row> asText(Dataset<Row> result) {
    String[] names =
        IntStream.range(0, result.columns().length).mapToObj(i -> "c" + i).toArray(String[]::new);
    return result
        .toDF(names)
        .select(
            Arrays.stream(names)
                .map(c -> col(c).cast(DataTypes.StringType))
                .toArray(Column[]::new));
  }

  private static boolean[] numericColumns(Dataset<Row> result) {
    boolean[] numeric = new boolean[result.columns().length];
    for (int i = 0; i < numeric.length; i++) {
      numeric[i] = result.schema().fields()[i].dataType() instanceof NumericType;
    }
    return numeric;
  }
}
