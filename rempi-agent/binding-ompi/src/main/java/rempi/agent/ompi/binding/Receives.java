package rempi.agent.ompi.binding;

import static java.util.Objects.requireNonNull;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import rempi.agent.ompi.binding.FollowedRequest.Purpose;
import rempi.core.matching.Envelope;
import rempi.core.matching.Matcher;
import rempi.core.trail.Op;
import rempi.hooks.OmpiNatives;

/** One thread's receives. A blocking one that cannot be followed as it is becomes post and wait. */
final class Receives implements OmpiNatives.Receives {
  private final Caller caller;
  private final OmpiNatives.Receives library;
  private final Matcher matcher;
  private final Probes probes;
  private final Staging incoming;
  private final Transfers transfers;
  private final boolean isChecked;
  private final boolean isConcurrent;

  Receives(Caller caller) {
    this.caller = caller;
    library = caller.library.receives;
    matcher = caller.thread.matcher();
    probes = new Probes(caller);
    transfers = caller.transfers;
    isConcurrent = caller.library.isConcurrent;
    isChecked = caller.thread.traffic().isChecked();
    incoming = new Staging(caller.library, caller.datatypes);
  }

  @Override
  public void recv(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int source,
      int tag,
      long[] status) {
    long selector = Selectors.of(source, tag);
    if (source != Selectors.PROC_NULL
        && (isConcurrent
            || ((Envelope.isWild(selector) || isChecked)
                && caller.comm.needsCare(caller.library)))) {
      await(
          postStaged(buffer, direct, offset, count, type, source, tag),
          buffer,
          direct,
          offset,
          type,
          status);
      return;
    }
    transfers.beginReceive(caller.comm, source, tag, caller.layout(type), count);
    long pinned =
        source == Selectors.PROC_NULL
            ? selector
            : matcher.beforeReceive(caller.comm.number, selector);
    library.recv(
        comm,
        buffer,
        direct,
        offset,
        count,
        type,
        base,
        Selectors.source(pinned),
        Selectors.tag(pinned),
        status);
    received(selector, buffer, offset, type, status);
  }

  @Override
  public void sendRecv(
      long comm,
      @Nullable Object sent,
      boolean sentDirect,
      int sentOffset,
      int sentCount,
      long sentType,
      int sentBase,
      int dest,
      int sentTag,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int source,
      int tag,
      long[] status) {
    caller.part(Op.RECV, caller.comm, source, tag, count, type);
    if (splitsExchange(source, tag)) {
      long receive = postStaged(buffer, direct, offset, count, type, source, tag);
      long send =
          caller.sends.postHalf(
              sent, sentDirect, sentOffset, sentCount, sentType, dest, sentTag, false);
      caller.sends.await(send);
      await(receive, buffer, direct, offset, type, status);
      return;
    }
    caller.sends.begin(dest, sentTag, sentCount, sentType);
    transfers.beginReceive(caller.comm, source, tag, caller.layout(type), count);
    library.sendRecv(
        comm,
        sent,
        sentDirect,
        sentOffset,
        sentCount,
        sentType,
        sentBase,
        dest,
        sentTag,
        buffer,
        direct,
        offset,
        count,
        type,
        base,
        source,
        tag,
        status);
    transfers.sent();
    received(Selectors.of(source, tag), buffer, offset, type, status);
  }

  @Override
  public void sendRecvReplace(
      long comm,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      int dest,
      int sentTag,
      int source,
      int tag,
      long[] status) {
    caller.part(Op.RECV, caller.comm, source, tag, count, type);
    if (splitsExchange(source, tag)) {
      long send = caller.sends.postHalf(buffer, direct, offset, count, type, dest, sentTag, true);
      long receive = postStaged(buffer, direct, offset, count, type, source, tag);
      caller.sends.await(send);
      await(receive, buffer, direct, offset, type, status);
      return;
    }
    caller.sends.begin(dest, sentTag, count, type);
    transfers.beginReceive(caller.comm, source, tag, caller.layout(type), count);
    library.sendRecvReplace(
        comm, buffer, direct, offset, count, type, base, dest, sentTag, source, tag, status);
    transfers.sent();
    received(Selectors.of(source, tag), buffer, offset, type, status);
  }

  @Override
  public long iRecv(long comm, @Nullable Buffer buffer, int count, long type, int source, int tag) {
    if (source == Selectors.PROC_NULL) {
      return library.iRecv(comm, buffer, count, type, source, tag);
    }
    FollowedRequest receive = caller.table.add(Purpose.RECEIVE, caller.comm, source, tag);
    receive.carry(buffer, count, type);
    return post(receive, count, type);
  }

  @Override
  public long recvInit(
      long comm, @Nullable Buffer buffer, int count, long type, int source, int tag) {
    long persistent = library.recvInit(comm, buffer, count, type, source, tag);
    // From no process, it is started and completed just like a send to none.
    Purpose purpose = source == Selectors.PROC_NULL ? Purpose.SEND : Purpose.RECEIVE;
    FollowedRequest receive = caller.table.add(purpose, caller.comm, source, tag);
    receive.carry(buffer, count, type);
    receive.layout = caller.layout(type);
    receive.persistent = persistent;
    return receive.handle;
  }

  @Override
  public void probe(long comm, int source, int tag, long[] status) {
    copy(probes.probe(null, source, tag, false), status);
  }

  @Override
  public @Nullable Object iProbe(long comm, int source, int tag) {
    return probes.probe(null, source, tag, true);
  }

  @Override
  public long mProbe(Object self, int source, int tag, long comm, long[] status) {
    copy(probes.probe(self, source, tag, false), status);
    return caller.library.messageHandle(self);
  }

  @Override
  public @Nullable Object imProbe(Object self, int source, int tag, long comm) {
    return probes.probe(self, source, tag, true);
  }

  @Override
  public long mRecv(
      Object self,
      long message,
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int base,
      long[] status) {
    long spent = library.mRecv(self, message, buffer, direct, offset, count, type, base, status);
    Statuses.clearError(status);
    caller.observeData(buffer, offset, caller.layout(type), status[Statuses.BYTES]);
    return spent;
  }

  @Override
  public long imRecv(Object self, long message, @Nullable Object buffer, int count, long type) {
    long real = library.imRecv(self, message, buffer, count, type);
    FollowedRequest fetch = caller.table.add(Purpose.FETCH, caller.comm, 0, 0);
    fetch.carry((Buffer) buffer, count, type);
    fetch.layout = caller.layout(type);
    fetch.real = real;
    fetch.isActive = true;
    return fetch.handle;
  }

  /** The send must leave also where a recording ends before the receive has its match. */
  private boolean splitsExchange(int source, int tag) {
    return isConcurrent
        || caller.sends.areSynchronous
        || (source != Selectors.PROC_NULL && Envelope.isWild(Selectors.of(source, tag)));
  }

  private long postStaged(
      @Nullable Object buffer,
      boolean direct,
      int offset,
      int count,
      long type,
      int source,
      int tag) {
    Staging staged = incoming.load(caller.comm, buffer, direct, offset, count, type, false);
    if (source == Selectors.PROC_NULL) {
      return library.iRecv(
          caller.comm.handle, staged.buffer, staged.count, staged.type, source, tag);
    }
    FollowedRequest receive = caller.table.add(Purpose.RECEIVE, caller.comm, source, tag);
    receive.carry(staged.buffer, staged.count, staged.type);
    long handle = post(receive, count, type);
    transfers.await(handle);
    return handle;
  }

  private long post(FollowedRequest receive, int count, long type) {
    transfers.start(receive, count, type);
    caller.lifecycle.start(receive);
    return receive.handle;
  }

  private void await(
      long receive, @Nullable Object buffer, boolean direct, int offset, long type, long[] status) {
    // A receive that throws has filled the buffer.
    status[Statuses.BYTES] = Integer.MAX_VALUE;
    try {
      long unused = caller.lifecycle.complete(receive, status);
    } finally {
      incoming.unload(caller.comm, buffer, direct, offset, type, status[Statuses.BYTES]);
    }
  }

  private void received(
      long selector, @Nullable Object buffer, int offset, long type, long[] status) {
    Statuses.clearError(status);
    long match = Statuses.match(status);
    if (status[Statuses.SOURCE] != Selectors.PROC_NULL) {
      caller.stamps.receive(caller.comm, match);
      caller.observeData(buffer, offset, caller.layout(type), status[Statuses.BYTES]);
      matcher.afterReceive(caller.comm.number, selector, match);
    }
    transfers.received(caller.comm, match);
  }

  private void copy(@Nullable Object found, long[] status) {
    Statuses.copy(caller.library.fieldsOf(requireNonNull(found)), status);
  }
}
