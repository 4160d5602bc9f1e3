package rempi.cli.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import rempi.codec.event.Channel;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.LateMatches;
import rempi.codec.file.RankFile;
import rempi.core.matching.Matcher;
import rempi.core.recording.RankSummary;
import rempi.core.trail.Call;
import rempi.core.trail.Op;
import rempi.core.values.Source;

/** Reads a rank's rows as events, one at a time. */
final class Events {
  interface Sink {
    void accept(Event event) throws IOException;
  }

  private Events() {}

  /** Decodes every row of the file, and returns how many events it has. */
  static long count(RankFile file) {
    long events = 0;
    try {
      for (Channel channel : Channel.values()) {
        for (int thread : file.threads(channel)) {
          for (Cursor rows = file.cursor(thread, channel); rows.hasRow(); rows.advance()) {
            events +=
                switch (rows.kind()) {
                  case EPOCH_SENDER -> rows.count();
                  case COMPLETION -> 1 - rows.detail();
                  default ->
                      channel == Channel.CHECKS || rows.kind() == Kind.THREAD_STARTED ? 0 : 1;
                };
          }
        }
      }
    } catch (DamageException e) {
      throw RankSummary.unreadable(file.path(), e);
    }
    return events;
  }

  static void forEach(RankFile file, Sink sink) throws IOException {
    try {
      for (int thread : file.threads(Channel.OUTCOMES)) {
        long number = 1;
        for (Cursor rows = file.cursor(thread, Channel.OUTCOMES); rows.hasRow(); ) {
          Event event = outcome(file, thread, number, rows);
          sink.accept(event);
          number += event.size();
        }
      }
      LateMatches matches = file.lateMatches();
      for (Cursor row = matches.from(0); row != null; row = matches.from(row.value() + 1)) {
        sink.accept(
            new Event(
                file.header().rank(),
                null,
                row.value() + 1,
                receive(row),
                site(file, row),
                null,
                row.result(),
                row.detail(),
                null,
                null,
                null));
      }
      forEachValue(file, sink);
    } catch (DamageException e) {
      throw RankSummary.unreadable(file.path(), e);
    }
  }

  private static void forEachValue(RankFile file, Sink sink) throws IOException {
    int rank = file.header().rank();
    for (int thread : file.threads(Channel.VALUES)) {
      long number = 1;
      for (Cursor rows = file.cursor(thread, Channel.VALUES); rows.hasRow(); rows.advance()) {
        if (rows.kind() == Kind.VALUE) {
          Source source = Source.of(rows.tag());
          sink.accept(
              Event.ofValue(rank, thread, number++, source, rows.value(), site(file, rows)));
        }
      }
    }
  }

  /** Reads one outcome, of one row or several, and leaves the cursor after it. */
  private static Event outcome(RankFile file, int thread, long number, Cursor rows) {
    int rank = file.header().rank();
    Op op = Op.of(Head.op(rows.head()));
    String site = site(file, rows);
    Long misses = op.isPoll() ? Long.valueOf(rows.value()) : null;
    if (rows.kind() == Kind.COMPLETION) {
      String call = new Call(op, 0, 0, 0, rows.count(), 0).toString();
      List<Integer> indices = new ArrayList<>();
      for (boolean more = true; more && rows.hasRow(); rows.advance()) {
        if (rows.result() == Matcher.ALL) {
          IntStream.range(0, rows.count()).forEach(indices::add);
        } else if (rows.result() != Matcher.NOTHING) {
          indices.add(rows.result());
        }
        more = rows.detail() == 1;
      }
      return new Event(rank, thread, number, call, site, misses, null, null, indices, null, null);
    }
    String call = receive(rows);
    if (rows.kind() == Kind.EPOCH_SENDER) {
      List<Event.Sender> run = new ArrayList<>();
      for (boolean more = true; more && rows.hasRow(); rows.advance()) {
        run.add(new Event.Sender(rows.result(), rows.count(), rows.value()));
        more = rows.detail() == 1;
      }
      return new Event(rank, thread, number, call, site, null, null, null, null, run, null);
    }
    Event match =
        new Event(
            rank,
            thread,
            number,
            call,
            site,
            misses,
            rows.result(),
            rows.detail(),
            null,
            null,
            null);
    rows.advance();
    return match;
  }

  private static String receive(Cursor row) {
    return Op.of(Head.op(row.head())).title()
        + "("
        + Call.selector(row.comm(), row.peer(), row.tag())
        + ")";
  }

  private static String site(RankFile file, Cursor row) {
    return file.text(Head.site(row.head()));
  }
}
