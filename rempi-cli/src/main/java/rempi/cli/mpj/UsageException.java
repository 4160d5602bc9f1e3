package rempi.cli.mpj;

/** A mistake in the command line, worded for the user. */
final class UsageException extends Exception {
  UsageException(String message) {
    super(message);
  }
}
