package polycubes.job.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** The rows of one task, made on its executor. Every attempt must make the same rows. */
@FunctionalInterface
public interface RowSource extends Serializable {
  /** One pass over the rows. */
  @FunctionalInterface
  interface Cursor {
    /** Sets every column of the row to the next row's values, or returns false after the last. */
    boolean fill(InternalRow row);
  }

  Cursor open();

  /** Rows that the driver has at hand, as boxed primitives, strings, lists of them, and nulls. */
  static RowSource of(List<Object[]> rows) {
    List<Object[]> shipped = new ArrayList<>(rows);
    return () -> over(shipped.iterator());
  }

  /** A cursor over rows of such values. */
  static Cursor over(Iterator<Object[]> rows) {
    return row -> {
      if (!rows.hasNext()) {
        return false;
      }
      Object[] values = rows.next();
      for (int column = 0; column < values.length; column++) {
        row.update(column, internal(values[column]));
      }
      return true;
    };
  }

  private static @Nullable Object internal(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return new GenericArrayData(list.stream().map(RowSource::internal).toArray());
    }
    return value instanceof String text ? UTF8String.fromString(text) : value;
  }
}
