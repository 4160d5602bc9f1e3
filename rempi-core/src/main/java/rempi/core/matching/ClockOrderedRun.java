package rempi.core.matching;

import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import rempi.codec.file.Cursor;
import rempi.core.trail.Call;

/**
 * Replays a run from its epoch line. Each of its messages was sent after the one before was
 * received, so of the senders with a count left only the right one can have a message waiting.
 */
final class ClockOrderedRun {
  private final Int2IntHashMap slots = new Int2IntHashMap(-1);
  private final IntArrayList senders = new IntArrayList();
  private final IntArrayList counts = new IntArrayList();
  private final LongArrayList lastClocks = new LongArrayList();
  private final IdleStrategy idle = new BackoffIdleStrategy(2, 200, 1_000, 200_000);
  private int sendersLeft;
  int head;
  int comm;
  long selector;

  void read(Cursor line) {
    head = line.head();
    comm = line.comm();
    selector = Envelope.of(line.peer(), line.tag());
    slots.clear();
    senders.clear();
    counts.clear();
    lastClocks.clear();
    for (boolean more = true; more && line.hasRow(); line.advance()) {
      slots.put(line.result(), senders.size());
      senders.addInt(line.result());
      counts.addInt(line.count());
      lastClocks.addLong(line.value());
      more = line.detail() == 1;
    }
    sendersLeft = senders.size();
  }

  boolean isActive() {
    return sendersLeft > 0;
  }

  /** Waits until it is known who sends the run's next message. */
  int awaitSender(Transport transport) {
    for (idle.reset(); ; idle.idle()) {
      long oldest = transport.probe(comm, selector);
      if (oldest == Envelope.NONE) {
        continue;
      }
      int slot = slots.get(Envelope.source(oldest));
      if (slot >= 0 && counts.getInt(slot) > 0) {
        return Envelope.source(oldest);
      }
      // A message for after the run hides the others from a wildcard probe.
      for (slot = 0; slot < senders.size() && Envelope.source(selector) == Call.ANY; slot++) {
        long named = Envelope.of(senders.getInt(slot), Envelope.tag(selector));
        if (counts.getInt(slot) > 0 && transport.probe(comm, named) != Envelope.NONE) {
          return senders.getInt(slot);
        }
      }
    }
  }

  /** Counts a message, and returns the clock that the epoch line expects on it. */
  long take(int sender, long clock) {
    int slot = slots.get(sender);
    counts.setInt(slot, counts.getInt(slot) - 1);
    if (counts.getInt(slot) > 0) {
      return clock;
    }
    sendersLeft--;
    return lastClocks.getLong(slot);
  }
}
