package rempi.core.matching;

/** What the matching logic needs from an MPI library. Each binding implements it. */
public interface Transport {
  /** The envelope of a message that a receive with this selector would get now, or NONE. */
  long probe(int comm, long selector);

  /** What a posted receive has matched so far, or NONE. Must not complete it. */
  long peek(PostedReceive receive);

  /** Receives and drops a waiting message, if there is one, so that its sender can go on. */
  void discard(int comm, long selector);

  /** Moves messages along, in a library that does so only while it is being called. */
  default void progress() {}

  /** Whether receives with equal selectors match in the order of posting, as MPI demands. */
  boolean keepsPostingOrder();
}
