package rempi.core.recording;

/** A recording cannot be used, or a folder cannot take one. The message is for the user. */
public final class RecordingException extends RuntimeException {
  public RecordingException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
