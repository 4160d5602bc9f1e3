package rempi.bench.simulation;

/** Each step sends to four neighbours and waits for theirs. A neighbour may be a step ahead. */
final class Halo implements Program {
  private static final int NEIGHBOURS = 4;

  private final Rank rank;
  private final int[] arrivedByStep;
  private int step;

  Halo(Rank rank, int receives) {
    this.rank = rank;
    arrivedByStep = new int[Math.max(1, receives / (NEIGHBOURS * rank.worldSize))];
  }

  @Override
  public void start() {
    exchange();
  }

  @Override
  public void handle(Message message) {
    rank.receiveAny(message);
    arrivedByStep[message.payload()]++;
    while (arrivedByStep[step] == NEIGHBOURS && step + 1 < arrivedByStep.length) {
      step++;
      exchange();
    }
  }

  private void exchange() {
    rank.work(50);
    for (int neighbour : rank.neighbours()) {
      rank.send(neighbour, step);
    }
  }
}
