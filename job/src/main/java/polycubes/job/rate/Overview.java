package polycubes.job.rate;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.count_if;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.negate;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.when;

import java.util.ArrayList;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import polycubes.job.store.Folder;

/**
 * What a run reports, and keeps in its manifest.
 *
 * @param locked the puzzles with no solution that comes apart
 * @param hardest by each measure, the first of the other puzzles
 */
record Overview(long puzzles, long locked, List<Leader> hardest) {
  private static final List<String> MEASURES = List.of("difficulty", "effort", "tries");

  record Leader(String measure, double value, String pieces) {}

  static Overview of(Dataset<Row> ratings) {
    List<Column> columns = new ArrayList<>(MEASURES.stream().map(Overview::leader).toList());
    columns.add(count_if(col("come_apart").equalTo(0)).as("locked"));
    Row totals = ratings.agg(count("*").as("puzzles"), columns.toArray(Column[]::new)).first();
    List<Leader> hardest = new ArrayList<>();
    for (String measure : MEASURES) {
      Row best = totals.getAs(measure);
      if (best != null) {
        hardest.add(new Leader(measure, -best.getDouble(0), best.getString(1)));
      }
    }
    return new Overview(totals.<Long>getAs("puzzles"), totals.<Long>getAs("locked"), hardest);
  }

  String describe(Folder folder) {
    Formatter text = new Formatter(Locale.ROOT);
    text.format("Puzzles rated: %,d%n", puzzles);
    text.format("With no solution that comes apart by sliding: %,d%n", locked);
    if (!hardest.isEmpty()) {
      text.format("%nThe hardest that can be built, by each measure:%n");
    }
    for (Leader leader : hardest) {
      text.format("  %-10s %,12.3f  %s%n", leader.measure, leader.value, leader.pieces);
    }
    return text.format("%nThe table is in %s%n", folder).toString();
  }

  /** Ties go to the least key. */
  private static Column leader(String measure) {
    Column eligible = col("come_apart").gt(0).and(col(measure).isNotNull());
    return min(when(eligible, struct(negate(col(measure)), col("pieces")))).as(measure);
  }
}
