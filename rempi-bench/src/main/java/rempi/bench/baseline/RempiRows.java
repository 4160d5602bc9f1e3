package rempi.bench.baseline;

import java.util.ArrayList;
import java.util.List;

/** The size of ReMPI's plain format: rows of eight ints, with or without zlib. */
public final class RempiRows {
  static final int CHUNK = 131_072;

  private static final int ROW_BYTES = 8 * Integer.BYTES;

  private RempiRows() {}

  public static long plainSize(List<Event> events) {
    return (long) merge(events).size() * ROW_BYTES;
  }

  @SuppressWarnings("EnumOrdinal") // Any small distinct codes compress alike.
  public static long deflatedSize(List<Event> events) {
    List<Event> rows = merge(events);
    long size = 0;
    for (int from = 0; from < rows.size(); from += CHUNK) {
      Table table = new Table();
      for (Event row : rows.subList(from, Math.min(rows.size(), from + CHUNK))) {
        int flag = row.type() == Event.Type.MISS ? 0 : 1;
        int withNext = row.withNext() ? 1 : 0;
        int[] cells = {
          row.count(), row.type().ordinal(), flag, row.sender(), withNext, row.index(), 0, 0
        };
        for (int cell : cells) {
          table.add(cell, Integer.BYTES);
        }
      }
      size += table.deflatedSize();
    }
    return size;
  }

  /** Equal neighbours become one row with a count, unless they are posts. */
  private static List<Event> merge(List<Event> events) {
    List<Event> rows = new ArrayList<>();
    for (Event event : events) {
      int last = rows.size() - 1;
      if (last >= 0
          && event.type() != Event.Type.POSTED_RECEIVE
          && row(event, 0).equals(row(rows.get(last), 0))) {
        rows.set(last, row(event, rows.get(last).count() + event.count()));
      } else {
        rows.add(event);
      }
    }
    return rows;
  }

  /** What a row keeps of an event: neither site nor clock. */
  private static Event row(Event event, int count) {
    return new Event(event.type(), 0, count, event.sender(), 0, event.index(), event.withNext());
  }
}
