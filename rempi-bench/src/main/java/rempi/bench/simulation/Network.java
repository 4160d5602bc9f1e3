package rempi.bench.simulation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Delivers messages after a noisy delay, in MPI's order for each pair. Times are microseconds. */
final class Network {
  private static final double LATENCY = 2;
  private static final double LATENCY_NOISE = 0.3;

  private record Pair(int sender, int destination) {}

  private final Queue<Message> inFlight =
      new PriorityQueue<>(Comparator.comparingDouble(Message::arrival));
  private final Map<Pair, Double> lastArrivals = new HashMap<>();
  private final Random random;

  Network(Random random) {
    this.random = random;
  }

  void send(double now, int sender, int destination, long clock, long chain, int payload) {
    double arrival =
        lastArrivals.merge(
            new Pair(sender, destination),
            now + LATENCY * Math.exp(LATENCY_NOISE * random.nextGaussian()),
            (last, wanted) -> Math.max(Math.nextUp(last), wanted));
    inFlight.add(new Message(arrival, sender, destination, clock, chain, payload));
  }

  void setAlarm(double time, int rank) {
    inFlight.add(Message.alarm(time, rank));
  }

  /** The next message to arrive anywhere, or null once all is quiet. */
  @Nullable Message next() {
    return inFlight.poll();
  }
}
