package rempi.cli.launch;

/** A mistake on the command line. The message says what to type instead. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }

  public static UsageException noSuchRank(int rank, int ranks) {
    return new UsageException(
        "The recording has ranks 0 to " + (ranks - 1) + ", not " + rank + ".");
  }

  public static void requireWithin(String flag, int value, int least, int most) {
    if (value < least || value > most) {
      String range = most == Integer.MAX_VALUE ? least + " or more" : least + " to " + most;
      throw new UsageException(flag + " cannot be " + value + ". Use " + range + ".");
    }
  }
}
