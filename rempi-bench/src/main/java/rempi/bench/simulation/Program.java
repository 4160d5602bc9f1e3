package rempi.bench.simulation;

/** What one rank does at its start and with each message, in order of arrival. */
interface Program {
  void start();

  void handle(Message message);
}
