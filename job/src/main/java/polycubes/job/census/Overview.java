package polycubes.job.census;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import polycubes.census.ScoredPuzzle;
import polycubes.census.Summary;
import polycubes.job.store.Folder;
import polycubes.job.store.Manifest;
import polycubes.job.store.Table;

/** The few lines that a finished census prints. */
final class Overview {
  private static final int PUZZLES_SHOWN = 2;

  private final StringBuilder text = new StringBuilder();
  private final List<Summary> summaries;

  private Overview(List<Summary> summaries) {
    this.summaries = summaries;
  }

  static String of(List<Summary> summaries, Manifest manifest, Folder folder) {
    Overview overview = new Overview(summaries);
    overview.totals();
    overview.extremes("Hardest, by r/s", Summary::hardest, ScoredPuzzle.HARDEST_FIRST);
    overview.extremes("Easiest, by s", Summary::easiest, ScoredPuzzle.EASIEST_FIRST);
    overview.run(manifest, folder);
    return overview.text.toString();
  }

  private void totals() {
    line(
        "%13s %15s %15s %17s %9s",
        "Largest piece", "Puzzles", "With s = 24", "Solutions", "Top r/s");
    for (Summary summary : summaries) {
      totals(String.valueOf(summary.size()), List.of(summary));
    }
    totals("all", summaries);
  }

  private void totals(String label, List<Summary> of) {
    line(
        "%13s %,15d %,15d %,17d %9.3f",
        label,
        sum(of, Summary::puzzles),
        sum(of, Summary::uniqueSolution),
        sum(of, Summary::sumS),
        of.stream().mapToDouble(Summary::maxDifficulty).max().orElseThrow());
  }

  private void extremes(
      String title, Function<Summary, List<ScoredPuzzle>> list, Comparator<ScoredPuzzle> order) {
    line("%n%s", title);
    summaries.stream()
        .flatMap(summary -> list.apply(summary).stream())
        .sorted(order)
        .limit(PUZZLES_SHOWN)
        .forEach(
            puzzle ->
                line(
                    "  %s   r %,d, s %,d, r/s %.5g",
                    puzzle.pieces(), puzzle.r(), puzzle.s(), puzzle.difficulty()));
  }

  private void run(Manifest manifest, Folder folder) {
    DoubleSummaryStatistics times =
        TaskTime.in(manifest).stream().mapToDouble(TaskTime::cpuSeconds).summaryStatistics();
    line(
        "%nPartitions: %,d, in %,.1f CPU-seconds. The longest took %.1f times the mean.",
        times.getCount(), times.getSum(), times.getMax() / times.getAverage());
    line(
        "Tables in %s: %s",
        folder,
        Arrays.stream(Table.values())
            .filter(manifest::has)
            .map(Table::toString)
            .collect(Collectors.joining(", ")));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one use.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append(System.lineSeparator());
  }

  private static long sum(List<Summary> summaries, ToLongFunction<Summary> figure) {
    return summaries.stream().mapToLong(figure).reduce(0, Math::addExact);
  }
}
