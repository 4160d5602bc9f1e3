package rempi.bench.sizes;

import java.util.List;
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
    return events.stream().mapToDouble(IdealLength::bits).sum() / receives();
  }

  /** The blocks alone, with zstd on, without the file's headers and checks. */
  double ours(Encoding encoding) {
    RowCodec codec = new RowCodec(encoding, true);
    long bytes = 0;
    for (List<Receive> rank : ranks) {
      for (int from = 0; from < rank.size(); from += BLOCK_ROWS) {
        List<Receive> block = rank.subList(from, Math.min(rank.size(), from + BLOCK_ROWS));
        bytes += codec.encode(ClockRuns.fold(Receive.journal(block), encoding, new Rows())).length;
      }
    }
    return perReceive(bytes);
  }

  private double perReceive(long bytes) {
    return 8.0 * bytes / receives();
  }

  private static List<Event> events(List<Receive> receives) {
    return receives.stream()
        .flatMap(receive -> Event.receive(1, receive.sender(), receive.clock()).stream())
        .toList();
  }
}
