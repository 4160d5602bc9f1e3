package rempi.core.trail;

/**
 * Is told that a replay is about to dictate an outcome, perhaps inside a gate. The numbers are
 * those of {@code rempi dump}.
 */
public interface EventWatcher {
  void beforeEvent(long number);

  /** The match of a non-blocking receive is dictated when it is posted. */
  void beforePost(long number);
}
