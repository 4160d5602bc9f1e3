package rempi.bench.simulation;

import java.util.List;

/** In each phase every rank asks every other, and probes for requests and replies. */
final class Hypre implements Program {
  private static final int REQUEST = 1;
  private static final int REPLY = 2;

  private final Rank rank;

  /** The ranks that have ended the phase. All share this list. */
  private final List<Hypre> atBarrier;

  private int phasesLeft;
  private int messagesLeft;

  Hypre(Rank rank, int receives, List<Hypre> atBarrier) {
    this.rank = rank;
    this.atBarrier = atBarrier;
    phasesLeft = Math.max(1, receives / (2 * (rank.worldSize - 1) * rank.worldSize));
  }

  @Override
  public void start() {
    messagesLeft = 2 * (rank.worldSize - 1);
    rank.work(50);
    for (int step = 1; step < rank.worldSize; step++) {
      rank.send(rank.shifted(step), REQUEST);
    }
  }

  @Override
  public void handle(Message message) {
    rank.probeAndReceive(message, message.payload());
    rank.work(1);
    if (message.payload() == REQUEST) {
      rank.send(message.sender(), REPLY);
    }
    if (--messagesLeft == 0 && --phasesLeft > 0) {
      atBarrier.add(this);
      if (atBarrier.size() == rank.worldSize) {
        atBarrier.forEach(other -> other.rank.waitFor(rank));
        atBarrier.forEach(Hypre::start);
        atBarrier.clear();
      }
    }
  }
}
