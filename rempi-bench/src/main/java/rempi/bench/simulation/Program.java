package rempi.bench.simulation;

/** What one rank does at its start and with each message, which it takes in order of arrival. */
interface Program {
  void start();

  void handle(Message message);

  /** False for a rank that names its sender, and so has nothing to record. */
  default boolean usesWildcards() {
    return true;
  }
}
