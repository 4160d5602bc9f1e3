package rempi.bench.simulation;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;

/**
 * Each rank feeds the next three. Between pieces of work it tests three posted receives, and sends
 * one message on for each that is complete.
 */
final class MiniMcb implements Program {
  private static final int NEIGHBOURS = 3;
  private static final double WORK = 100;

  private record Posted(long number, int index) {}

  private record Matched(long number, Message message) {}

  private final Rank rank;
  private final int messages;
  private final Queue<Posted> posted = new ArrayDeque<>();
  private final Queue<Message> arrived = new ArrayDeque<>();
  private long posts;
  private int sent;
  private int received;
  private int misses;

  MiniMcb(Rank rank, int receives) {
    this.rank = rank;
    messages = NEIGHBOURS * Math.max(1, receives / (NEIGHBOURS * rank.worldSize));
  }

  @Override
  public void start() {
    for (int index = 0; index < NEIGHBOURS; index++) {
      postAndForward(index);
    }
    rank.workUntilAlarm(WORK);
  }

  @Override
  public void handle(Message message) {
    if (message.isAlarm()) {
      testSome();
    } else {
      arrived.add(message);
    }
  }

  private void testSome() {
    Map<Integer, Matched> byIndex = new TreeMap<>();
    while (!posted.isEmpty() && !arrived.isEmpty()) {
      Posted receive = posted.remove();
      byIndex.put(receive.index, new Matched(receive.number, arrived.remove()));
    }
    misses += byIndex.isEmpty() ? 1 : 0;
    int last = received + byIndex.size();
    byIndex.forEach(
        (index, match) -> {
          rank.complete(
              match.message,
              new Receive.Poll(match.number, NEIGHBOURS, index, misses, ++received < last));
          misses = 0;
        });
    byIndex.keySet().forEach(this::postAndForward);
    if (received < messages) {
      rank.workUntilAlarm(WORK);
    }
  }

  private void postAndForward(int index) {
    if (sent < messages) {
      posted.add(new Posted(posts++, index));
      rank.send(rank.shifted(1 + sent++ % NEIGHBOURS), 0);
    }
  }
}
