package rempi.agent.ompi.binding;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import rempi.hooks.OmpiNatives;

/** Sends have no outcome. They only carry the clock, and take their turn among threads. */
final class Sends implements OmpiNatives.Sends {
  private enum Mode {
    STANDARD,
    BUFFERED,
    SYNCHRONOUS,
    READY
  }

  private final Caller caller;
  private final OmpiNatives.Sends library;

  Sends(Caller caller) {
    this.caller = caller;
    library = caller.library.sends;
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
    if (caller.library.isConcurrent) {
      await(postStaged(Mode.STANDARD, buffer, direct, offset, count, type, dest, tag));
    } else {
      caller.stamps.send(caller.comm, dest, tag);
      library.send(comm, buffer, direct, offset, count, type, base, dest, tag);
    }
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
    if (caller.library.isConcurrent) {
      await(postStaged(Mode.BUFFERED, buffer, direct, offset, count, type, dest, tag));
    } else {
      caller.stamps.send(caller.comm, dest, tag);
      library.bSend(comm, buffer, direct, offset, count, type, base, dest, tag);
    }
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
    if (caller.library.isConcurrent) {
      await(postStaged(Mode.SYNCHRONOUS, buffer, direct, offset, count, type, dest, tag));
    } else {
      caller.stamps.send(caller.comm, dest, tag);
      library.sSend(comm, buffer, direct, offset, count, type, base, dest, tag);
    }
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
    if (caller.library.isConcurrent) {
      await(postStaged(Mode.READY, buffer, direct, offset, count, type, dest, tag));
    } else {
      caller.stamps.send(caller.comm, dest, tag);
      library.rSend(comm, buffer, direct, offset, count, type, base, dest, tag);
    }
  }

  @Override
  public long iSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return RequestTable.markSend(post(Mode.STANDARD, buffer, count, type, dest, tag));
  }

  @Override
  public long ibSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return RequestTable.markSend(post(Mode.BUFFERED, buffer, count, type, dest, tag));
  }

  @Override
  public long isSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return post(Mode.SYNCHRONOUS, buffer, count, type, dest, tag);
  }

  @Override
  public long irSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return RequestTable.markSend(post(Mode.READY, buffer, count, type, dest, tag));
  }

  @Override
  public long sendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.sendInit(comm, buffer, count, type, dest, tag), count, type, dest, tag);
  }

  @Override
  public long bSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.bSendInit(comm, buffer, count, type, dest, tag), count, type, dest, tag);
  }

  @Override
  public long sSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.sSendInit(comm, buffer, count, type, dest, tag), count, type, dest, tag);
  }

  @Override
  public long rSendInit(
      long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag) {
    return persistent(
        library.rSendInit(comm, buffer, count, type, dest, tag), count, type, dest, tag);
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
    return post(Mode.STANDARD, staged.buffer, staged.count, staged.type, dest, tag);
  }

  void await(long request) {
    long unused = caller.library.requests.waitFor(request);
  }

  private long postStaged(
      Mode mode,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int dest,
      int tag) {
    Staging staged = caller.outgoing.load(caller.comm, buffer, direct, offset, count, type, false);
    return post(mode, staged.buffer, staged.count, staged.type, dest, tag);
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

  private long persistent(long request, int count, long type, int dest, int tag) {
    FollowedRequest send = caller.table.add(FollowedRequest.Purpose.SEND, caller.comm, dest, tag);
    send.carry(null, count, type);
    send.persistent = request;
    return send.handle;
  }
}
