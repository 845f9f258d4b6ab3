package polycubes.job.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers why a write failed, which a {@code PrintWriter} forgets. */
final class Stdout extends FileOutputStream {
  private @Nullable String failure;

  Stdout() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    try {
      super.write(bytes, from, length);
    } catch (IOException problem) {
      failure = String.valueOf(problem.getMessage());
      throw problem;
    }
  }

  /** Why output was lost. A reader that had seen enough, as {@code head} does, is no failure. */
  Optional<String> failure() {
    return Optional.ofNullable(failure).filter(reason -> !reason.contains("Broken pipe"));
  }
}
