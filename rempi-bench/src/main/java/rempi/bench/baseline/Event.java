package rempi.bench.baseline;

/**
 * One thing that ReMPI would record on a rank. What does not apply to a type is 0 or false.
 *
 * @param count how often it happened in a row, which is more than 1 only for misses
 * @param clock the Lamport clock that the message carried
 * @param index the request's place in the array of a wait or test call
 * @param withNext whether the same call also completed the next event's request
 */
public record Event(
    Type type, int site, int count, int sender, long clock, int index, boolean withNext) {

  public enum Type {
    POSTED_RECEIVE,
    COMPLETED_RECEIVE,
    COMPLETED_SEND,
    PROBE_HIT,
    MISS
  }

  boolean isMatch() {
    return type == Type.COMPLETED_RECEIVE || type == Type.PROBE_HIT;
  }
}
