package rempi.bench.simulation;

/** Rank 0 gives the next task to whichever worker answers. */
final class Farm implements Program {
  private final Rank rank;
  private int tasksLeft;

  Farm(Rank rank, int tasks) {
    this.rank = rank;
    tasksLeft = tasks;
  }

  @Override
  public void start() {
    for (int worker = 1; rank.id == 0 && worker < rank.worldSize; worker++) {
      assign(worker);
    }
  }

  @Override
  public void handle(Message message) {
    if (rank.id == 0) {
      rank.receiveAny(message);
      assign(message.sender());
    } else {
      rank.receive(message);
      rank.work(1000);
      rank.send(0, 0);
    }
  }

  private void assign(int worker) {
    if (tasksLeft > 0) {
      tasksLeft--;
      rank.send(worker, 0);
    }
  }
}
