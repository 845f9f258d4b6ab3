package polycubes.job.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/** Writes a record as its components, and reads it back through its canonical constructor. */
final class RecordSerializer<R extends Record> extends Serializer<R> {
  private final Method[] accessors;
  private final Constructor<R> constructor;

  RecordSerializer(Class<R> type) {
    accessors =
        Arrays.stream(type.getRecordComponents())
            .map(RecordComponent::getAccessor)
            .toArray(Method[]::new);
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(accessors).map(Method::getReturnType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException impossible) {
      throw new KryoException(impossible);
    }
    constructor.setAccessible(true);
    AccessibleObject.setAccessible(accessors, true);
  }

  @Override
  public void write(Kryo kryo, Output output, R value) {
    try {
      for (Method accessor : accessors) {
        kryo.writeClassAndObject(output, accessor.invoke(value));
      }
    } catch (ReflectiveOperationException failure) {
      throw new KryoException(failure);
    }
  }

  @Override
  public R read(Kryo kryo, Input input, Class<R> type) {
    Object[] components = new Object[accessors.length];
    Arrays.setAll(components, i -> kryo.readClassAndObject(input));
    try {
      return constructor.newInstance(components);
    } catch (ReflectiveOperationException failure) {
      throw new KryoException(failure);
    }
  }
}
