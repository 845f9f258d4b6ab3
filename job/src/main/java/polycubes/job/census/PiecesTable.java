package polycubes.job.census;

import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructType;
import polycubes.census.KnownPieces;
import polycubes.formats.Puzzlecad;
import polycubes.geometry.Cube;
import polycubes.geometry.Piece;
import polycubes.geometry.Shape;
import polycubes.job.spark.RowSource;
import polycubes.job.spark.TableWriter;
import polycubes.job.store.Table;

/** The {@code pieces} table: a task and a file for each run of sizes. */
final class PiecesTable {
  private static final StructType COLUMNS =
      new StructType()
          .add("id", StringType)
          .add("size", IntegerType)
          .add("mirror", StringType)
          .add("orientations", IntegerType)
          .add("placements", IntegerType)
          .add("cells", StringType)
          .add("layers", createArrayType(StringType));

  /** The largest size in each file. Most pieces have 13 to 18 cubes. */
  private static final int[] LAST_SIZES = {12, 14, 15, 16, 17, 18, Cube.CELLS};

  private PiecesTable() {}

  static void write(TableWriter writer, int maxSize) throws IOException {
    List<RowSource> files = new ArrayList<>();
    for (int first = 1; first <= maxSize; first = LAST_SIZES[files.size() - 1] + 1) {
      files.add(rows(first, Math.min(maxSize, LAST_SIZES[files.size()])));
    }
    try (TableWriter.Staged staged = writer.stage(COLUMNS, files)) {
      for (int file = 0; file < files.size(); file++) {
        staged.adopt(file, Table.PIECES.file("part-" + file + ".parquet"));
      }
    }
  }

  private static RowSource rows(int firstSize, int lastSize) {
    return () ->
        RowSource.over(
            IntStream.rangeClosed(firstSize, lastSize)
                .mapToObj(KnownPieces::ofSize)
                .flatMap(List::stream)
                .toList()
                .stream()
                .map(PiecesTable::row)
                .iterator());
  }

  private static Object[] row(Piece piece) {
    Shape shape = piece.shape();
    return new Object[] {
      piece.id(),
      piece.size(),
      piece.mirror().id(),
      piece.size() > Piece.MAX_NUMBERED_SIZE
          ? Cube.orientations(piece.number())
          : shape.orientations().size(),
      piece.placements().length,
      shape.toString(),
      Puzzlecad.layers(shape)
    };
  }
}
