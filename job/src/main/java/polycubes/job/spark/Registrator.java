package polycubes.job.spark;

import com.esotericsoftware.kryo.Kryo;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.io.ChunkedByteBuffer;
import polycubes.census.Partition;
import polycubes.soma.Move;

/** Tells Kryo of every class that travels between driver and executors. Spark loads it by name. */
public final class Registrator implements KryoRegistrator {
  @Override
  public void registerClasses(Kryo kryo) {
    registerRecord(kryo, Partition.class);
    registerRecord(kryo, Move.class);
    kryo.register(byte[][].class);
    // Spark sends these itself, with a Parquet schema and with streamed rows, but omits them.
    kryo.register(ArrayType.class);
    kryo.register(DataTypes.BooleanType.getClass());
    kryo.register(ChunkedByteBuffer[].class);
  }

  /** Kryo 4 cannot set a record's fields, so records go through their constructors. */
  private static <R extends Record> void registerRecord(Kryo kryo, Class<R> type) {
    kryo.register(type, new RecordSerializer<>(type));
    kryo.register(type.arrayType());
  }
}
