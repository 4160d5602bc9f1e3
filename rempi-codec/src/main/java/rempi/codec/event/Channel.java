package rempi.codec.event;

/**
 * A thread's events are read in several independent sequences, so that a checkpoint or a clock
 * reading does not interrupt a run of receives. The order is part of the file format: append only.
 */
public enum Channel {
  /** What matching calls returned. */
  OUTCOMES,
  /** What posted wildcard receives matched. A set for the whole rank, looked up by post number. */
  LATE_MATCHES,
  /** What replay compares itself with, by position. */
  CHECKS,
  /** Seeds, times and the ids of started threads. */
  VALUES,
  /** Turns at locks and other things that threads share. */
  GATES
}
