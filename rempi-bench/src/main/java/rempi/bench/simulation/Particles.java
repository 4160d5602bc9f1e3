package rempi.bench.simulation;

/** Each rank launches particles that hop to random neighbours. The payload is the hops left. */
record Particles(Rank rank, int receives) implements Program {
  private static final int PER_RANK = 8;

  @Override
  public void start() {
    for (int i = 0; i < PER_RANK; i++) {
      forward(receives / (PER_RANK * rank.worldSize));
    }
  }

  @Override
  public void handle(Message message) {
    rank.receiveAny(message);
    rank.work(-10 * Math.log(1 - rank.random.nextDouble()));
    forward(message.payload());
  }

  private void forward(int hops) {
    if (hops > 0) {
      int[] neighbours = rank.neighbours();
      rank.send(neighbours[rank.random.nextInt(neighbours.length)], hops - 1);
    }
  }
}
