package polycubes.job.spark;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecificInternalRow;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Presents {@link RowSource}s to Spark as a table with one partition each. A data source may reuse
 * one row object, which spares the conversion that a {@code Row} needs. Spark loads it by name.
 */
public final class GeneratedSource implements TableProvider {
  private static final String KEY = "table";

  /** Spark hands a data source only strings, so a table waits here while Spark loads it. */
  private static final Map<String, Generated> LOADING = new ConcurrentHashMap<>();

  static Dataset<Row> load(SparkSession session, StructType schema, List<RowSource> sources) {
    String key = UUID.randomUUID().toString();
    LOADING.put(key, new Generated(schema, sources));
    try {
      return session.read().format(GeneratedSource.class.getName()).option(KEY, key).load();
    } finally {
      LOADING.remove(key);
    }
  }

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return named(options).readSchema();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
    return named(options);
  }

  private static Generated named(Map<String, String> options) {
    return Objects.requireNonNull(LOADING.get(options.get(KEY)));
  }

  private record Generated(StructType readSchema, List<RowSource> sources)
      implements SupportsRead, Scan, Batch {
    @Override
    public String name() {
      return "generated rows";
    }

    @Override
    public String description() {
      return name();
    }

    @Override
    @SuppressWarnings("deprecation") // Its successor is not enough for Spark 4.0.
    public StructType schema() {
      return readSchema;
    }

    @Override
    public Set<TableCapability> capabilities() {
      return Set.of(TableCapability.BATCH_READ);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
      return () -> this;
    }

    @Override
    public Batch toBatch() {
      return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
      return IntStream.range(0, sources.size()).mapToObj(Slice::new).toArray(InputPartition[]::new);
    }

    /** The sources travel here, for Spark tracks no accumulator that arrives in a partition. */
    @Override
    public PartitionReaderFactory createReaderFactory() {
      StructType schema = readSchema;
      RowSource[] all = sources.toArray(RowSource[]::new);
      return slice ->
          new Reader(all[((Slice) slice).index].open(), new SpecificInternalRow(schema));
    }
  }

  private record Slice(int index) implements InputPartition {}

  private record Reader(RowSource.Cursor cursor, InternalRow get)
      implements PartitionReader<InternalRow> {
    @Override
    public boolean next() {
      return cursor.fill(get);
    }

    @Override
    public void close() {}
  }
}
