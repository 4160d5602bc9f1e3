package rempi.codec.event;

/** Bytes that no recorder wrote. The message gives the cause; the reader adds the file's name. */
public final class DamageException extends RuntimeException {
  public DamageException(String cause) {
    super(cause);
  }
}
