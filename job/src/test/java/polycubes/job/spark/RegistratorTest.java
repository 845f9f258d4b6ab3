package polycubes.job.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.apache.spark.sql.types.DataTypes;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import polycubes.census.Partition;
import polycubes.geometry.Cell;
import polycubes.soma.Move;
import scala.Tuple2;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

class RegistratorTest {
  private static final ClassTag<Object> ANY = ClassTag$.MODULE$.Object();

  private static SerializerInstance kryo;

  @BeforeAll
  static void withTheJobsSettings() {
    Logging.configure(false);
    kryo = new KryoSerializer(Settings.complete(new SparkConf(false), "test")).newInstance();
  }

  static Stream<Arguments> travellers() {
    return Stream.<Object>of(
            new Partition(6, 3, 40),
            new Move[] {new Move(61, 299, "BYUR", 5)},
            DataTypes.createArrayType(DataTypes.BooleanType),
            new Partition[] {new Partition(26, 0, 1)},
            new Tuple2<>(new byte[][] {{1, 2}}, new String[] {"a fault"}))
        .map(value -> Arguments.of(value));
  }

  @ParameterizedTest
  @MethodSource("travellers")
  void whatTravelsComesBackEqual(Object value) {
    Object copy = kryo.deserialize(kryo.serialize(value, ANY), ANY);
    assertThat(copy).isNotSameAs(value).usingRecursiveComparison().isEqualTo(value);
  }

  @Test
  void anUnregisteredClassIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> kryo.serialize(Cell.ORIGIN, ANY));
  }
}
