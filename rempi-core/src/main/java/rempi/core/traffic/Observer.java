package rempi.core.traffic;

/**
 * Is told what one thread does, on that thread and outside any gate, so it may take its time. A
 * transfer's object may be used again after it has completed.
 */
public interface Observer {
  /** The program has begun a call, which the thread's trail describes. */
  default void entered() {}

  default void left() {}

  /** The library is about to get a send, a receive or a collective. */
  default void starting(Transfer transfer) {}

  /** The program is about to see that it is over. A receive now has its source and tag. */
  default void completed(Transfer transfer) {}

  /** The program will never see it complete: it was cancelled, or its request freed. */
  default void dropped(Transfer transfer, boolean cancelled) {}

  /** The program has made something that it should free, such as a "communicator". */
  default void created(String what, long handle) {}

  default void freed(long handle) {}

  default void threadEnded() {}
}
