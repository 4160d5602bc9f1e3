package rempi.core.values;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.core.rank.RankThread;
import rempi.core.trail.RecordingTrail;
import rempi.core.trail.ReplayingTrail;

/**
 * A thread's values, as rows. Each is a call of its own, unless it is read inside an MPI call, say
 * by a reduction operator: then it is one more outcome of that call.
 */
final class ThreadTape {
  private final RankThread thread;
  private final IdentityHashes hashes;
  private final @Nullable Cursor recorded;

  ThreadTape(RankThread thread, IdentityHashes hashes) {
    this.hashes = hashes;
    this.thread = thread;
    recorded = thread.trail() instanceof ReplayingTrail trail ? trail.cursor(Channel.VALUES) : null;
  }

  /** What the program is to see, given what the source says in this run. */
  long exchange(Source source, int site, long actual) {
    if (site != 0) {
      thread.atSite(site);
    }
    thread.enter(source.op, 0, 0, 0, 0, 0);
    long value = actual;
    if (thread.trail() instanceof RecordingTrail trail) {
      trail.append(Kind.VALUE, 0, 0, source.code(), 0, 0, 0, value);
    } else {
      value = replay(source, (ReplayingTrail) thread.trail(), requireNonNull(recorded));
    }
    thread.trail().observe(value + source.code());
    thread.leave();
    hashes.valueRead();
    return value;
  }

  private static long replay(Source source, ReplayingTrail trail, Cursor recorded) {
    if (!recorded.hasRow()) {
      throw trail.unrecorded("no more seeds or times", source.title());
    }
    if (recorded.tag() != source.code()) {
      throw trail.mismatch(Source.of(recorded.tag()).title(), recorded.head(), source.title());
    }
    long value = recorded.value();
    recorded.advance();
    return value;
  }
}
