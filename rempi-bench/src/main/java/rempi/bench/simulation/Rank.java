package rempi.bench.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One simulated process: its time, its Lamport clock and chain, and its wildcard receives. */
final class Rank {
  private static final double WORK_NOISE = 0.1;
  private static final double SEND_TIME = 0.3;
  private static final long NO_CHAIN = -1;

  final int id;
  final int worldSize;
  final Random random;
  final List<Receive> receives = new ArrayList<>();

  private final Network network;
  private double now;
  private long clock;
  private long lastChain = NO_CHAIN;
  private long lastClock;

  /** Only the first send after a receive continues that message's chain. */
  private boolean holdsChain;

  Rank(int id, int worldSize, Network network, Random random) {
    this.id = id;
    this.worldSize = worldSize;
    this.network = network;
    this.random = random;
    now = random.nextDouble();
  }

  void work(double micros) {
    now += micros * Math.exp(WORK_NOISE * random.nextGaussian());
  }

  void send(int destination, int payload) {
    long chain = holdsChain ? lastChain : clock * worldSize + id;
    holdsChain = false;
    network.send(now, id, destination, clock++, chain, payload);
    now += SEND_TIME;
  }

  /** Messages that arrive meanwhile are handled before the alarm. */
  void workUntilAlarm(double micros) {
    work(micros);
    network.setAlarm(now, id);
  }

  void waitFor(Rank other) {
    now = Math.max(now, other.now);
  }

  void receiveAny(Message message) {
    boolean chained = message.chain() == lastChain && message.clock() > lastClock;
    receives.add(new Receive(message.sender(), Receive.TAG, message.clock(), chained, false, null));
    receive(message);
  }

  void probeAndReceive(Message message, int tag) {
    receives.add(new Receive(message.sender(), tag, message.clock(), false, true, null));
    receive(message);
  }

  void complete(Message message, Receive.Poll poll) {
    receives.add(new Receive(message.sender(), Receive.TAG, message.clock(), false, false, poll));
    receive(message);
  }

  /** By the sender's name, which leaves nothing to record. */
  void receive(Message message) {
    now = Math.max(now, message.arrival());
    clock = Math.max(clock, message.clock()) + 1;
    lastChain = message.chain();
    lastClock = message.clock();
    holdsChain = true;
  }

  /** The four neighbours on a ring that is wound into rows, as on a square torus. */
  int[] neighbours() {
    int row = Math.max(2, (int) Math.ceil(Math.sqrt(worldSize)));
    return new int[] {shifted(1), shifted(-1), shifted(row), shifted(-row)};
  }

  int shifted(int distance) {
    return Math.floorMod(id + distance, worldSize);
  }
}
