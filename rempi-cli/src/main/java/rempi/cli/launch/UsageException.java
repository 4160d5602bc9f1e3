package rempi.cli.launch;

/** A mistake on the command line. The message says what to type instead. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }
}
