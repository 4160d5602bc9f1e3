package rempi.bench.sizes;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import rempi.bench.baseline.Event;
import rempi.bench.baseline.IdealLength;
import rempi.bench.baseline.RempiClockDelta;
import rempi.bench.baseline.RempiRows;
import rempi.bench.simulation.Receive;
import rempi.codec.encoding.ClockRuns;
import rempi.codec.encoding.Encoding;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Rows;

/** What one job's wildcard receives take in each format, in bits per receive. */
final class Sizes {
  private static final int BLOCK_ROWS = 65_536;

  private final List<List<Receive>> ranks;
  private final List<List<Event>> events;

  Sizes(List<List<Receive>> ranks) {
    this.ranks = ranks;
    events = ranks.stream().map(Sizes::events).toList();
  }

  long receives() {
    return ranks.stream().mapToLong(List::size).sum();
  }

  double rempiRows() {
    return perReceive(events.stream().mapToLong(RempiRows::plainSize).sum());
  }

  double rempiRowsDeflated() {
    return perReceive(events.stream().mapToLong(RempiRows::deflatedSize).sum());
  }

  double rempiClockDelta() {
    return perReceive(events.stream().mapToLong(RempiClockDelta::deflatedSize).sum());
  }

  double ideal() {
    double bits = 0;
    for (List<Receive> rank : ranks) {
      bits +=
          IdealLength.bits(Receive.inMatchingOrder(rank).stream().map(Receive::sender).toList());
      bits +=
          IdealLength.bits(
              rank.stream()
                  .map(Receive::poll)
                  .filter(Objects::nonNull)
                  .map(Sizes::outcome)
                  .toList());
    }
    return bits / receives();
  }

  /** The blocks alone, with zstd on, without the file's headers and checks. */
  double ours(Encoding encoding) {
    RowCodec codec = new RowCodec(encoding, true);
    long bytes = 0;
    for (List<Receive> rank : ranks) {
      for (int from = 0; from < rank.size(); from += BLOCK_ROWS) {
        List<Receive> block = rank.subList(from, Math.min(rank.size(), from + BLOCK_ROWS));
        bytes += codec.encode(ClockRuns.fold(Receive.journal(block), encoding, new Rows())).length;
        Rows late = Receive.lateMatches(block);
        bytes += late.size() == 0 ? 0 : codec.encode(late).length;
      }
    }
    return perReceive(bytes);
  }

  private double perReceive(long bytes) {
    return 8.0 * bytes / receives();
  }

  /** All that a test call says of one request, as one number. */
  private static int outcome(Receive.Poll poll) {
    return 2 * (poll.misses() * poll.requests() + poll.index()) + (poll.withNext() ? 1 : 0);
  }

  private static List<Event> events(List<Receive> receives) {
    List<Event> events = new ArrayList<>();
    for (Receive receive : receives) {
      Receive.Poll poll = receive.poll();
      if (receive.probed()) {
        events.add(
            new Event(Event.Type.PROBE_HIT, 2, 1, receive.sender(), receive.clock(), 0, false));
      }
      if (poll != null && poll.misses() > 0) {
        events.add(new Event(Event.Type.MISS, 1, poll.misses(), 0, 0, 0, false));
      }
      events.add(new Event(Event.Type.POSTED_RECEIVE, 1, 1, receive.sender(), 0, 0, false));
      events.add(
          new Event(
              Event.Type.COMPLETED_RECEIVE,
              1,
              1,
              receive.sender(),
              receive.clock(),
              poll == null ? 0 : poll.index(),
              poll != null && poll.withNext()));
    }
    return events;
  }
}
