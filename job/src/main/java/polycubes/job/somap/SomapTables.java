package polycubes.job.somap;

import java.io.IOException;
import org.apache.spark.sql.types.StructType;
import polycubes.job.spark.RowSource;
import polycubes.job.spark.TableWriter;
import polycubes.job.store.Table;
import polycubes.soma.Move;
import polycubes.soma.Solution;
import polycubes.soma.Somap;

/** The Parquet tables of a map. */
final class SomapTables {
  private static final StructType SOLUTIONS =
      StructType.fromDDL(
          "id int, cells string, somatype string, twin int, label string, real boolean,"
              + " island string, name string");

  private static final StructType MOVES =
      StructType.fromDDL(
          "a int, b int, pieces string, size int, section string, glued string,"
              + " connecting boolean, rotation int");

  private SomapTables() {}

  static void write(Somap map, TableWriter writer) throws IOException {
    writer.write(
        Table.SOLUTIONS,
        SOLUTIONS,
        RowSource.of(Solution.ALL.stream().map(s -> row(map, s)).toList()));
    writer.write(
        Table.MOVES,
        MOVES,
        RowSource.of(map.graph().moves().stream().map(m -> row(map, m)).toList()));
  }

  private static Object[] row(Somap map, Solution solution) {
    int id = solution.id();
    return new Object[] {
      id,
      solution.cube().cells(),
      solution.somatype(),
      solution.twin(),
      map.label(id),
      map.isReal(id),
      map.graph().islandOf(id).name(),
      map.graph().name(id)
    };
  }

  private static Object[] row(Somap map, Move move) {
    String glued = move.glued();
    return new Object[] {
      move.a(),
      move.b(),
      move.pieces(),
      move.size(),
      map.section(move).toString(),
      glued.isEmpty() ? null : glued,
      map.isConnecting(move),
      move.rotation()
    };
  }
}
