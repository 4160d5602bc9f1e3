package rempi.core.matching;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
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
  /** Empty queues are kept for the next receive, unless a program has ever new selectors. */
  private static final int KEPT_QUEUES = 16;

  /** Also the lock of all that follows, so that a match costs one lock and not two. */
  private final JournalWriter journal;

  private final Long2ObjectHashMap<ArrayDeque<PostedReceive>> bySelector =
      new Long2ObjectHashMap<>();
  private final AtomicLong posts = new AtomicLong();
  private final AtomicInteger unrecorded = new AtomicInteger();
  private @Nullable Transport transport;

  /** The journal writer may be shared, by locking it. */
  public PendingWildcards(JournalWriter journal) {
    this.journal = journal;
  }

  /** Null once the library has stopped. */
  public void attach(@Nullable Transport transport) {
    synchronized (journal) {
      this.transport = transport;
    }
  }

  /** Journals every match that has been made. */
  public void settleAll() {
    synchronized (journal) {
      if (unrecorded.get() == 0 || transport == null) {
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
  }

  PostedReceive next(int head, int comm, long selector) {
    return new PostedReceive(posts.getAndIncrement(), head, comm, selector);
  }

  void add(PostedReceive receive, Object request) {
    receive.request = request;
    synchronized (journal) {
      bySelector
          .computeIfAbsent(key(receive.comm, receive.selector), (long key) -> new ArrayDeque<>(2))
          .add(receive);
      unrecorded.setRelease(unrecorded.getPlain() + 1);
    }
  }

  /** A receive or probe that comes after all posted ones has this match. */
  void settleBefore(int comm, long match) {
    if (unrecorded.get() > 0) {
      synchronized (journal) {
        settleRivals(comm, match, Long.MAX_VALUE);
      }
    }
  }

  /** A posted receive has this match, or was cancelled. */
  void resolve(PostedReceive receive, long match) {
    boolean isWild = Envelope.isWild(receive.selector);
    if (!isWild && match != Envelope.CANCELLED && unrecorded.get() == 0) {
      return;
    }
    synchronized (journal) {
      if (unrecorded.get() > (isWild && !receive.recorded ? 1 : 0)) {
        settleRivals(receive.comm, match, receive.number);
      }
      if (!receive.recorded && (isWild || match == Envelope.CANCELLED)) {
        record(receive, match);
        settle(key(receive.comm, receive.selector), 0);
      }
    }
  }

  private void settleRivals(int comm, long match, long before) {
    if (Envelope.tag(match) == Call.ANY || !requireNonNull(transport).keepsPostingOrder()) {
      settleAll();
    } else {
      settleOverlapping(comm, match, before);
    }
  }

  private void settleOverlapping(int comm, long match, long before) {
    settle(key(comm, Envelope.of(Call.ANY, Envelope.tag(match))), before);
    settle(key(comm, Envelope.of(Envelope.source(match), Call.ANY)), before);
    settle(key(comm, Envelope.of(Call.ANY, Call.ANY)), before);
  }

  /** Drops a queue's oldest receives as far as their matches are known, looking at early ones. */
  private void settle(long key, long before) {
    ArrayDeque<PostedReceive> queue = bySelector.get(key);
    while (queue != null && !queue.isEmpty()) {
      PostedReceive oldest = queue.element();
      if (oldest.recorded) {
        queue.remove();
        continue;
      }
      long match = oldest.number < before ? requireNonNull(transport).peek(oldest) : Envelope.NONE;
      if (match == Envelope.NONE) {
        return;
      }
      settleOverlapping(oldest.comm, match, oldest.number);
      record(oldest, match);
    }
    if (queue != null && bySelector.size() > KEPT_QUEUES) {
      bySelector.remove(key);
    }
  }

  private void record(PostedReceive receive, long match) {
    receive.recorded = true;
    journal.append(
        receive.head,
        receive.comm,
        Envelope.source(receive.selector),
        Envelope.tag(receive.selector),
        receive.displacement(),
        Envelope.source(match),
        Envelope.tag(match),
        receive.number);
    if (Envelope.isWild(receive.selector)) {
      unrecorded.setRelease(unrecorded.getPlain() - 1);
    }
  }

  private static long key(int comm, long selector) {
    return RollingHash.fold(RollingHash.fold(0, comm), selector);
  }
}
