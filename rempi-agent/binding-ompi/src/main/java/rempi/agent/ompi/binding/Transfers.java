package rempi.agent.ompi.binding;

import java.nio.Buffer;
import rempi.agent.ompi.binding.Datatypes.Layout;
import rempi.core.matching.Envelope;
import rempi.core.traffic.Traffic;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;

/**
 * Tells the core of one thread's sends and receives, with peers as ranks of the world. One with no
 * process, or with a peer that the library will refuse, is left out.
 */
final class Transfers {
  private final Caller caller;
  private final Traffic traffic;
  private final Transfer shortSend = new Transfer();

  Transfers(Caller caller) {
    this.caller = caller;
    traffic = caller.thread.traffic();
  }

  /** The current call blocks in a send, and ends it by {@link #sent}. */
  void beginSend(Communicator comm, int dest, int tag, Layout layout, int count) {
    send(traffic.blockingSend, comm, dest, tag, layout, count);
  }

  void sent() {
    traffic.complete(traffic.blockingSend);
  }

  /** The current call makes a send that leaves at once, and ends it by {@link #sentShort}. */
  void beginShortSend(Communicator comm, int dest, int tag, Layout layout, int count) {
    send(shortSend, comm, dest, tag, layout, count);
  }

  void sentShort() {
    traffic.complete(shortSend);
  }

  /** The current call blocks in a receive, and ends it by {@link #received(Communicator, long)}. */
  void beginReceive(Communicator comm, int source, int tag, Layout layout, int count) {

    receive(traffic.blockingReceive, comm, source, tag, layout, count);
  }

  void received(Communicator comm, long match) {

    received(traffic.blockingReceive, comm, match);
  }

  /** A matched probe has taken a message. Its receive will only copy it. */
  void taken(long match, long bytes) {
    int source = caller.comm.worldRank(Envelope.source(match));
    if (source >= 0) {
      traffic.receive(
          traffic.blockingReceive, caller.comm.id, source, Envelope.tag(match), 0, bytes);
      received(caller.comm, match);
    }
  }

  void awaitProbe(int source, int tag) {
    int from = worldSource(caller.comm, source);
    if (from != Communicator.NOBODY) {
      traffic.awaitProbe(caller.comm.id, from, Selectors.swap(tag));
    }
  }

  /** Count and type are the program's, where the request's own are those of a staged copy. */
  void start(FollowedRequest request, int count, long type) {
    Layout layout = caller.layout(type);
    if (request.purpose == FollowedRequest.Purpose.RECEIVE) {
      receive(request.transfer, request.comm, request.peer, request.tag, layout, count);
      return;
    }
    Buffer buffer = request.buffer;
    if (buffer != null && traffic.isChecked() && layout.isDense()) {
      long bytes = layout.bytes(count);
      request.transfer.watch(() -> Payloads.fold(0, buffer, 0, bytes));
    }
    send(request.transfer, request.comm, request.peer, request.tag, layout, count);
  }

  /** The current call blocks on this handle of the program's. */
  void await(long handle) {
    FollowedRequest request = caller.table.find(handle);
    if (request != null && request.isActive && request.transferTellsAll()) {
      traffic.await(request.transfer);
    } else if (caller.table.isActive(handle)) {
      traffic.awaitUnknown();
    }
  }

  void await(long[] handles) {
    for (long handle : handles) {
      await(handle);
    }
  }

  void ended(FollowedRequest request, long match) {
    if (match == Envelope.CANCELLED) {
      traffic.cancel(request.transfer);
    } else if (request.purpose == FollowedRequest.Purpose.RECEIVE) {
      received(request.transfer, request.comm, match);
    } else {
      traffic.complete(request.transfer);
    }
  }

  /** The core may keep the transfer of a request that is freed while it is active. */
  void abandon(FollowedRequest request) {
    if (request.isActive) {
      traffic.abandon(request.transfer);
      request.transfer = new Transfer();
    }
  }

  /** The library has thrown out of the call. */
  void tidyUp() {
    if (traffic.blockingReceive.isActive()
        || (traffic.blockingSend.isActive() && caller.thread.trail().op().hasParts())) {
      // It may have taken a message that was too long, and its send may have left.
      caller.thread.rank().ledger().loseCount();
    }
    traffic.cancel(traffic.blockingReceive);
    traffic.cancel(traffic.blockingSend);
    traffic.cancel(shortSend);
  }

  private void send(Transfer send, Communicator comm, int dest, int tag, Layout layout, int count) {
    int to = comm.worldRank(dest);
    if (to != Communicator.NOBODY) {

      traffic.send(send, comm.id, to, tag, layout.code(), layout.bytes(count));
    }
  }

  private void receive(
      Transfer receive, Communicator comm, int source, int tag, Layout layout, int count) {
    int from = worldSource(comm, source);
    if (from != Communicator.NOBODY) {

      traffic.receive(
          receive, comm.id, from, Selectors.swap(tag), layout.code(), layout.bytes(count));
    }
  }

  private void received(Transfer receive, Communicator comm, long match) {
    traffic.received(receive, comm.worldRank(Envelope.source(match)), Envelope.tag(match));
  }

  private static int worldSource(Communicator comm, int source) {
    return source == Selectors.ANY && comm.team != null ? Call.ANY : comm.worldRank(source);
  }
}
