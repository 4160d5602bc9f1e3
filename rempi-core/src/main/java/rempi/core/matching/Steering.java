package rempi.core.matching;

/** Lets a hunt choose among the messages that a blocking wildcard receive could take now. */
public interface Steering {
  /** Returns the selector, or a narrower one for which a message is waiting. */
  long narrow(int comm, long selector);
}
