package rempi.cli.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.LateMatches;
import rempi.codec.file.RankFile;
import rempi.core.matching.Matcher;
import rempi.core.recording.RankSummary;
import rempi.core.settings.EventName.Counter;
import rempi.core.trail.Call;
import rempi.core.trail.Op;
import rempi.core.values.Source;

/** Reads a rank's rows as events, one at a time. */
final class Events {
  /** Events that are numbered together: a thread's outcomes, its values, or the rank's posts. */
  record Sequence(Counter counter, int thread) {}

  private final RankFile file;
  private final int rank;
  private final Sequence sequence;
  private @Nullable Cursor rows;
  private @Nullable LateMatches matches;
  private long number = 1;

  Events(RankFile file, Sequence sequence) {
    this.file = file;
    this.sequence = sequence;
    rank = file.header().rank();
  }

  static List<Sequence> sequencesIn(RankFile file) {
    List<Sequence> all = new ArrayList<>();
    file.threads(Channel.OUTCOMES).forEach(id -> all.add(new Sequence(Counter.EVENT, id)));
    all.add(new Sequence(Counter.POSTED, 0));
    file.threads(Channel.VALUES).forEach(id -> all.add(new Sequence(Counter.VALUE, id)));
    return all;
  }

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

  /** Null at the end. */
  @Nullable Event next() {
    try {
      Event event =
          switch (sequence.counter) {
            case POSTED -> nextPost();
            case VALUE -> nextValue(rows(Channel.VALUES));
            default -> nextOutcome(rows(Channel.OUTCOMES));
          };
      number = event == null ? number : event.event() + event.size();
      return event;
    } catch (DamageException e) {
      throw RankSummary.unreadable(file.path(), e);
    }
  }

  private Cursor rows(Channel channel) {
    if (rows == null) {
      rows = file.cursor(sequence.thread, channel);
    }
    return rows;
  }

  private @Nullable Event nextPost() {
    if (matches == null) {
      matches = file.lateMatches();
    }
    Cursor row = matches.from(number - 1);
    return row == null ? null : match(null, row.value() + 1, row, null);
  }

  private @Nullable Event nextValue(Cursor rows) {
    Event event = null;
    for (; event == null && rows.hasRow(); rows.advance()) {
      if (rows.kind() == Kind.VALUE) {
        event =
            Event.ofValue(
                rank, sequence.thread, number, Source.of(rows.tag()), rows.value(), site(rows));
      }
    }
    return event;
  }

  private @Nullable Event nextOutcome(Cursor rows) {
    if (!rows.hasRow()) {
      return null;
    }
    if (rows.kind() == Kind.EPOCH_SENDER) {
      return run(rows);
    }
    Long misses = op(rows).isPoll() ? Long.valueOf(rows.value()) : null;
    if (rows.kind() == Kind.COMPLETION) {
      return completion(rows, misses);
    }
    Event match = match(sequence.thread, number, rows, misses);
    rows.advance();
    return match;
  }

  private Event match(@Nullable Integer thread, long event, Cursor row, @Nullable Long misses) {
    return new Event(
        rank,
        thread,
        event,
        receive(row),
        site(row),
        misses,
        row.result(),
        row.detail(),
        null,
        null,
        null);
  }

  private Event completion(Cursor rows, @Nullable Long misses) {
    String call = new Call(op(rows), 0, 0, 0, rows.count(), 0).toString();
    String site = site(rows);
    List<Integer> indices = new ArrayList<>();
    for (boolean more = true; more && rows.hasRow(); rows.advance()) {
      if (rows.result() == Matcher.ALL) {
        IntStream.range(0, rows.count()).forEach(indices::add);
      } else if (rows.result() != Matcher.NOTHING) {
        indices.add(rows.result());
      }
      more = rows.detail() == 1;
    }
    return new Event(
        rank, sequence.thread, number, call, site, misses, null, null, indices, null, null);
  }

  private Event run(Cursor rows) {
    String call = receive(rows);
    String site = site(rows);
    List<Event.Sender> run = new ArrayList<>();
    for (boolean more = true; more && rows.hasRow(); rows.advance()) {
      run.add(new Event.Sender(rows.result(), rows.count(), rows.value()));
      more = rows.detail() == 1;
    }
    return new Event(rank, sequence.thread, number, call, site, null, null, null, null, run, null);
  }

  private static String receive(Cursor row) {
    return op(row).title() + "(" + Call.selector(row.comm(), row.peer(), row.tag()) + ")";
  }

  private static Op op(Cursor row) {
    return Op.of(Head.op(row.head()));
  }

  private String site(Cursor row) {
    return file.text(Head.site(row.head()));
  }
}
