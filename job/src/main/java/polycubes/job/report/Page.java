package polycubes.job.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the slots of {@code page.html}, so that the one file needs nothing else. */
final class Page {
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private static final String SCRIPTS =
      """
      <script type="application/json" id="data">%s</script>
      <script>/* D3: %s*/
      %s</script>
      <script type="module">
      %s</script>
      """;

  private Page() {}

  static String of(Report.Data data, @Nullable Histogram histogram) throws IOException {
    String scripts =
        SCRIPTS.formatted(
            inertJson(data),
            Resources.text(D3 + "LICENSE"),
            Resources.text(D3 + "dist/d3.min.js"),
            Bundle.of("main", module -> Resources.text("js/" + module + ".js")));
    Map<String, String> slots =
        Map.of(
            "generator",
            Report.GENERATOR,
            "styles",
            styles(),
            "histogram",
            histogram == null ? "" : Chart.wide(histogram),
            "narrowHistogram",
            histogram == null ? "" : Chart.narrow(histogram),
            "scripts",
            scripts);
    // One pass, so that what fills a slot is never searched for slots itself.
    return SLOT.matcher(Resources.text("page.html"))
        .replaceAll(
            slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
  }

  private static String styles() {
    return Stream.of("page", "controls", "census", "graph", "somap")
        .map(sheet -> Resources.text("css/" + sheet + ".css"))
        .collect(Collectors.joining("\n", "<style>\n", "</style>"));
  }

  /** JSON without a {@code <}, so that no label or path can end its script element. */
  private static String inertJson(Object value) throws IOException {
    return new ObjectMapper().writeValueAsString(value).replace("<", "\\u003c");
  }
}
