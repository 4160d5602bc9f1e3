package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.matching.Matcher;

/** One thread's probes: plain or matched, blocking or not. */
final class Probes {
  private final Caller caller;
  private final Library library;
  private final Matcher matcher;

  Probes(Caller caller) {
    this.caller = caller;
    library = caller.library;
    matcher = caller.thread.matcher();
  }

  /**
   * Returns the {@code mpi.Status} of what it found, or null if a poll missed.
   *
   * @param message the {@code mpi.Message} of a matched probe, which gets the message's handle
   */
  @Nullable Object probe(@Nullable Object message, int source, int tag, boolean poll) {
    Communicator comm = caller.comm;
    if (source == Selectors.PROC_NULL) {
      return ask(message, source, tag);
    }
    long selector = Selectors.of(source, tag);
    if (!poll) {
      caller.transfers.awaitProbe(source, tag);
    }
    long pinned = matcher.beforeProbe(comm.number, selector, poll);
    if (matcher.dictates()) {
      caller.replayedPoll(pinned != Envelope.NONE);
    }
    Object status =
        pinned == Envelope.NONE
            ? null
            : matcher.dictates() ? search(message, pinned) : find(message, pinned, !poll);
    long match = status == null ? Envelope.NONE : Statuses.match(library.fieldsOf(status));
    matcher.afterProbe(comm.number, selector, poll, match);
    if (message != null && status != null) {
      // It has taken the message out of the queue, as a receive by name would.
      matcher.afterReceive(comm.number, match, match);
      caller.transfers.taken(match, library.fieldsOf(status)[Statuses.BYTES]);
    }
    return status;
  }

  private @Nullable Object search(@Nullable Object message, long pinned) {
    caller.turn.beginSearch();
    try {
      return find(message, pinned, true);
    } finally {
      caller.turn.endSearch();
    }
  }

  /** Polls even where it could block, so that other threads get their turns meanwhile. */
  private @Nullable Object find(@Nullable Object message, long pinned, boolean waits) {
    Object status = null;
    do {
      caller.turn.beginLook();
      try {
        status = ask(message, Selectors.source(pinned), Selectors.tag(pinned));
        if (message != null && status != null) {
          caller.stamps.receive(caller.comm, Statuses.match(library.fieldsOf(status)));
        }
      } finally {
        caller.turn.endLook(status != null);
      }
    } while (status == null && waits);
    return status;
  }

  private @Nullable Object ask(@Nullable Object message, int source, int tag) {
    long comm = caller.comm.handle;
    Object status =
        message == null
            ? library.receives.iProbe(comm, source, tag)
            : library.receives.imProbe(message, source, tag, comm);
    if (status != null) {
      Statuses.clearError(library.fieldsOf(status));
    }
    return status;
  }
}
