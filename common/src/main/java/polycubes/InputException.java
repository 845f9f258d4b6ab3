package polycubes;

/** Something the user gave cannot be used. The message names the cause and is fit to show as is. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
