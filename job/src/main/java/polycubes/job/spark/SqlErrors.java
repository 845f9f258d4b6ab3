package polycubes.job.spark;

import java.util.Optional;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.jspecify.annotations.Nullable;
import polycubes.InputException;

/** Spark's complaints about a user's SQL, cut down to what the user can act on. */
public final class SqlErrors {
  /** The standard's class of errors in values: a division by zero, a cast that fails. */
  private static final String DATA_EXCEPTION = "22";

  private SqlErrors() {}

  /** The failure as one line of bad input, if the SQL is to blame for it. */
  public static Optional<InputException> blame(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof AnalysisException problem) {
        return Optional.of(refusal(position(problem), problem.message()));
      }
      if (cause instanceof SparkThrowable error
          && String.valueOf(error.getSqlState()).startsWith(DATA_EXCEPTION)) {
        return Optional.of(refusal("", cause.getMessage()));
      }
    }
    return Optional.empty();
  }

  private static String position(AnalysisException problem) {
    return problem.line().isDefined() && problem.startPosition().isDefined()
        ? " at line %s, column %s"
            .formatted(problem.line().get(), (Integer) problem.startPosition().get() + 1)
        : "";
  }

  /** Drops the error class before the message, and the SQLSTATE and query plan after it. */
  private static InputException refusal(String position, @Nullable String message) {
    String reason =
        String.valueOf(message)
            .replaceFirst("^\\[[A-Z_.0-9]+] ", "")
            .replaceFirst("(?s)SQLSTATE:.*", "")
            .replaceAll("\\s+", " ");
    return new InputException("SQL error" + position + ": " + reason.strip());
  }
}
