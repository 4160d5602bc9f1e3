package rempi.bench.simulation;

/** Every other rank sends to rank 0 at its own pace. */
record Race(Rank rank, int receives) implements Program {
  @Override
  public void start() {
    for (int i = 0; rank.id != 0 && i < receives / (rank.worldSize - 1); i++) {
      rank.work(100);
      rank.send(0, 0);
    }
  }

  @Override
  public void handle(Message message) {
    rank.receiveAny(message);
    rank.work(0.1);
  }
}
