package polycubes.job.somap;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sheet as CSV. CSV has no types, so text that a spreadsheet would run as a formula is guarded by
 * a leading apostrophe.
 */
final class CsvText {
  /** Text that already looks guarded is guarded again, so that one guard can always come off. */
  private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@]");

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Keeps a label whole in a spreadsheet that splits at semicolons too. */
  private static final QuoteStrategy QUOTE_SEMICOLONS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
          return value.contains(";");
        }
      };

  private CsvText() {}

  static byte[] of(Sheet sheet) throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().quoteStrategy(QUOTE_SEMICOLONS).build(text)) {
      for (List<?> row : sheet.rows()) {
        csv.writeRecord(row.stream().map(value -> guarded(value.toString())).toList());
      }
    }
    // Excel reads UTF-8 only behind this mark, which plain ASCII can do without.
    boolean ascii = US_ASCII.newEncoder().canEncode(text.getBuffer());
    return ((ascii ? "" : BYTE_ORDER_MARK) + text).getBytes(UTF_8);
  }

  /** The text that a field stood for before it was guarded. */
  static String unguarded(String field) {
    return field.startsWith("'") && FORMULA.matcher(field).lookingAt() ? field.substring(1) : field;
  }

  private static String guarded(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }
}
