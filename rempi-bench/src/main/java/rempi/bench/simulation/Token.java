package rempi.bench.simulation;

/** One message goes from rank to random rank. The payload is the hops left. */
record Token(Rank rank, int receives) implements Program {
  @Override
  public void start() {
    if (rank.id == 0) {
      forward(receives);
    }
  }

  @Override
  public void handle(Message message) {
    rank.receiveAny(message);
    forward(message.payload());
  }

  private void forward(int hops) {
    if (hops > 0) {
      rank.send(rank.shifted(1 + rank.random.nextInt(rank.worldSize - 1)), hops - 1);
    }
  }
}
