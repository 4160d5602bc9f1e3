package rempi.agent.ompi.binding;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.hooks.OmpiNatives;

/** Sends have no outcome. They only carry the clock, and take their turn among threads. */
final class Sends implements OmpiNatives.Sends {
  private enum Mode {
    STANDARD,
    BUFFERED,
    SYNCHRONOUS,
    READY
  }

  /**
   * Shorter sends leave at once on every transport, so that nobody gets stuck on their requests.
   */
  private static final int EAGER_BYTES = 256;

  /** Whether standard sends are made to wait for their receives. */
  final boolean areSynchronous;

  private final Mode standard;

  /** The size from which a non-blocking send gets a request of ours. */
  private final long followedFrom;

  private final boolean isConcurrent;
  private final Caller caller;
  private final Transfers transfers;
  private final OmpiNatives.Sends library;

  Sends(Caller caller) {
    this.caller = caller;
    library = caller.library.sends;
    transfers = caller.transfers;
    isConcurrent = caller.library.isConcurrent;
    areSynchronous = caller.thread.rank().settings().checks().synchronousSends();
    standard = areSynchronous ? Mode.SYNCHRONOUS : Mode.STANDARD;
    followedFrom = caller.thread.traffic().isChecked() ? 0 : EAGER_BYTES;
  }

  @Override
  public void send(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int tag) {
    send(standard, buffer, direct, offset, count, type, base, dest, tag);
  }

  @Override
  public void bSend(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int tag) {
    send(Mode.BUFFERED, buffer, direct, offset, count, type, base, dest, tag);
  }

  @Override
  public void sSend(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int tag) {
    send(Mode.SYNCHRONOUS, buffer, direct, offset, count, type, base, dest, tag);
  }

  @Override
  public void rSend(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int tag) {
    send(Mode.READY, buffer, direct, offset, count, type, base, dest, tag);
  }

  @Override
  public long iSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return start(standard, buffer, count, type, dest, tag);
  }

  @Override
  public long ibSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return start(Mode.BUFFERED, buffer, count, type, dest, tag);
  }

  @Override
  public long isSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return start(Mode.SYNCHRONOUS, buffer, count, type, dest, tag);
  }

  @Override
  public long irSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return start(Mode.READY, buffer, count, type, dest, tag);
  }

  @Override
  public long sendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    if (areSynchronous) {
      return sSendInit(comm, buffer, count, type, dest, tag);
    }
    return persistent(
        library.sendInit(comm, buffer, count, type, dest, tag), buffer, count, type, dest, tag);
  }

  @Override
  public long bSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.bSendInit(comm, buffer, count, type, dest, tag), buffer, count, type, dest, tag);
  }

  @Override
  public long sSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.sSendInit(comm, buffer, count, type, dest, tag), buffer, count, type, dest, tag);
  }

  @Override
  public long rSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.rSendInit(comm, buffer, count, type, dest, tag), buffer, count, type, dest, tag);
  }

  /**
   * The library is about to get a blocking send, which the caller ends by {@link Transfers#sent}.
   */
  void begin(int dest, int tag, int count, long type) {
    transfers.beginSend(caller.comm, dest, tag, caller.layout(type), count);
    caller.stamps.send(caller.comm, dest, tag);
  }

  /** Begins the send of a call that also receives. */
  long postHalf(
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int dest,
      int tag,
      boolean copy) {
    Staging staged = caller.outgoing.load(caller.comm, buffer, direct, offset, count, type, copy);
    transfers.beginSend(caller.comm, dest, tag, caller.layout(type), count);
    return post(standard, staged.buffer, staged.count, staged.type, dest, tag);
  }

  void await(long request) {
    long unused = caller.library.requests.waitFor(request);
    transfers.sent();
  }

  private void send(
      Mode mode,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int tag) {
    if (isConcurrent) {
      Staging staged =
          caller.outgoing.load(caller.comm, buffer, direct, offset, count, type, false);
      transfers.beginSend(caller.comm, dest, tag, caller.layout(type), count);
      await(post(mode, staged.buffer, staged.count, staged.type, dest, tag));
      return;
    }
    long comm = caller.comm.handle;
    begin(dest, tag, count, type);
    switch (mode) {
      case STANDARD -> library.send(comm, buffer, direct, offset, count, type, base, dest, tag);
      case BUFFERED -> library.bSend(comm, buffer, direct, offset, count, type, base, dest, tag);
      case SYNCHRONOUS -> library.sSend(comm, buffer, direct, offset, count, type, base, dest, tag);
      case READY -> library.rSend(comm, buffer, direct, offset, count, type, base, dest, tag);
    }
    transfers.sent();
  }

  private long start(Mode mode, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    if (mode != Mode.SYNCHRONOUS && caller.layout(type).bytes(count) < followedFrom) {
      transfers.beginShortSend(caller.comm, dest, tag, caller.layout(type), count);
      long real = post(mode, buffer, count, type, dest, tag);
      transfers.sentShort();
      return RequestTable.markSend(real);
    }
    FollowedRequest send = follow(buffer, count, type, dest, tag);
    transfers.start(send, count, type);
    try {
      send.real = post(mode, buffer, count, type, dest, tag);
    } catch (Exception refused) {
      transfers.ended(send, Envelope.CANCELLED);
      caller.table.remove(send);
      throw refused;
    }
    send.isActive = true;
    return send.handle;
  }

  private long post(Mode mode, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    long comm = caller.comm.handle;
    caller.turn.begin();
    try {
      caller.stamps.send(caller.comm, dest, tag);
      return switch (mode) {
        case STANDARD -> library.iSend(comm, buffer, count, type, dest, tag);
        case BUFFERED -> library.ibSend(comm, buffer, count, type, dest, tag);
        case SYNCHRONOUS -> library.isSend(comm, buffer, count, type, dest, tag);
        case READY -> library.irSend(comm, buffer, count, type, dest, tag);
      };
    } finally {
      caller.turn.end();
    }
  }

  private long persistent(
      long request, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    FollowedRequest send = follow(buffer, count, type, dest, tag);
    send.persistent = request;
    return send.handle;
  }

  private FollowedRequest follow(@Nullable Buffer buffer, int count, long type, int dest, int tag) {
    FollowedRequest send = caller.table.add(FollowedRequest.Purpose.SEND, caller.comm, dest, tag);
    send.carry(buffer, count, type);
    return send;
  }
}
