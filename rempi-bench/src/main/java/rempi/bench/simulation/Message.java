package rempi.bench.simulation;

/** A message in flight, with the clock and chain id that the recorder attaches. */
record Message(double arrival, int sender, int destination, long clock, long chain, int payload) {
  private static final int NOBODY = -1;

  /** No message, but the end of a rank's work. */
  static Message alarm(double time, int rank) {
    return new Message(time, NOBODY, rank, 0, 0, 0);
  }

  boolean isAlarm() {
    return sender == NOBODY;
  }
}
