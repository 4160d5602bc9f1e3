package rempi.core.matching;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.codec.journal.JournalWriter;
import rempi.core.trail.Call;
import rempi.core.trail.RollingHash;

/**
 * A recording rank's posted wildcard receives whose match is not in the journal yet.
 *
 * <p>The program may never wait for one, and yet it takes a message away from later receives. So
 * before any later match is journaled, those that could have taken an earlier message are looked
 * at. Receives with one selector match in order, so only the oldest of each needs a look.
 */
public final class PendingWildcards {
  private @Nullable Transport transport;
  private final JournalWriter journal;
  private final Long2ObjectHashMap<ArrayDeque<PostedReceive>> bySelector =
      new Long2ObjectHashMap<>();
  private long posts;
  private volatile boolean any;

  /** The journal writer may be shared, by locking it. */
  public PendingWildcards(JournalWriter journal) {
    this.journal = journal;
  }

  /** Null once the library has stopped. */
  public synchronized void attach(@Nullable Transport transport) {
    this.transport = transport;
  }

  /** Journals every match that has been made. */
  public synchronized void settleAll() {
    if (!any || transport == null) {
      return;
    }
    for (ArrayDeque<PostedReceive> queue : new ArrayList<>(bySelector.values())) {
      if (!requireNonNull(transport).keepsPostingOrder()) {
        for (PostedReceive receive : queue) {
          long match = receive.recorded ? Envelope.NONE : requireNonNull(transport).peek(receive);
          if (match != Envelope.NONE) {
            record(receive, match);
          }
        }
      }
      if (!queue.isEmpty()) {
        settle(key(queue.element().comm, queue.element().selector), Long.MAX_VALUE);
      }
    }
  }

  synchronized PostedReceive next(int head, int comm, long selector) {
    return new PostedReceive(posts++, head, comm, selector);
  }

  synchronized void add(PostedReceive receive, Object request) {
    receive.request = request;
    bySelector
        .computeIfAbsent(key(receive.comm, receive.selector), (long key) -> new ArrayDeque<>(2))
        .add(receive);
    any = true;
  }

  void settleBefore(int comm, long match) {
    if (any) {
      synchronized (this) {
        if (Envelope.tag(match) == Call.ANY || !requireNonNull(transport).keepsPostingOrder()) {
          settleAll();
        } else {
          settleOverlapping(comm, match, Long.MAX_VALUE);
        }
      }
    }
  }

  synchronized void resolve(PostedReceive receive, long match) {
    if (!receive.recorded) {
      record(receive, match);
      settle(key(receive.comm, receive.selector), Long.MAX_VALUE);
    }
  }

  private void settleOverlapping(int comm, long match, long before) {
    settle(key(comm, Envelope.of(Call.ANY, Envelope.tag(match))), before);
    settle(key(comm, Envelope.of(Envelope.source(match), Call.ANY)), before);
    settle(key(comm, Envelope.of(Call.ANY, Call.ANY)), before);
  }

  private void settle(long key, long before) {
    ArrayDeque<PostedReceive> queue = bySelector.get(key);
    while (queue != null && !queue.isEmpty() && queue.element().number < before) {
      PostedReceive oldest = queue.element();
      if (!oldest.recorded) {
        long match = requireNonNull(transport).peek(oldest);
        if (match == Envelope.NONE) {
          return;
        }
        settleOverlapping(oldest.comm, match, oldest.number);
        record(oldest, match);
      }
      queue.remove();
    }
    if (queue != null && queue.isEmpty()) {
      bySelector.remove(key);
      any = !bySelector.isEmpty();
    }
  }

  private void record(PostedReceive receive, long match) {
    receive.recorded = true;
    synchronized (journal) {
      journal.append(
          receive.head,
          receive.comm,
          Envelope.source(receive.selector),
          Envelope.tag(receive.selector),
          receive.displacement(),
          Envelope.source(match),
          Envelope.tag(match),
          receive.number);
    }
  }

  private static long key(int comm, long selector) {
    return RollingHash.fold(RollingHash.fold(0, comm), selector);
  }
}
