package rempi.agent.ompi.binding;

import static rempi.core.clock.LamportClock.STAMP_BYTES;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Envelope;

/**
 * Carries one thread's clock. Each stamp is a message of its own, with the same destination and
 * tag, on the communicator's shadow. The program's messages stay untouched, and so do their counts,
 * probes, truncation and eager limits.
 *
 * <p>A stamp is sent before its message and read after it. So a receive never reads the stamp of a
 * later message. It may read that of an earlier one, which proves less, but nothing false.
 */
final class Stamps {
  /** The rank keeps these, since the library may still read one when its thread is gone. */
  static final class Outgoing {
    final ByteBuffer bytes = ByteBuffer.allocateDirect(STAMP_BYTES);
    long request;
  }

  /** Time 0, on no chain. */
  private static final ByteBuffer NO_STAMP =
      ByteBuffer.allocate(STAMP_BYTES).putLong(Long.BYTES, -1);

  private final Caller caller;
  private final Library library;
  private final LamportClock clock;
  private final boolean carriesClocks;
  private final ArrayDeque<Outgoing> outgoing;
  private final ByteBuffer incoming;
  private final long[] status = new long[Statuses.LENGTH];

  Stamps(Caller caller, ArrayDeque<Outgoing> outgoing) {
    this.outgoing = outgoing;
    this.caller = caller;
    library = caller.library;
    clock = caller.thread.clock();
    carriesClocks = caller.thread.rank().carriesClocks();
    incoming = carriesClocks ? ByteBuffer.allocateDirect(STAMP_BYTES) : NO_STAMP;
  }

  void send(Communicator comm, int dest, int tag) {
    if (comm.shadow != 0 && dest != Selectors.PROC_NULL) {
      post(comm.shadow, dest, tag);
    }
  }

  void receive(Communicator comm, long match) {
    if (comm.shadow != 0) {
      library.receives.recv(
          comm.shadow,
          incoming,
          true,
          0,
          STAMP_BYTES,
          caller.datatypes.packed(),
          1,
          Envelope.source(match),
          Envelope.tag(match),
          status);
      clock.receive(incoming, 0);
    } else if (carriesClocks) {
      clock.receive(NO_STAMP, 0);
    }
  }

  /** Never blocks, whatever the receiver does. */
  private void post(long shadow, int dest, int tag) {
    Outgoing oldest = outgoing.peek();
    Outgoing stamp =
        oldest != null && library.requests.test(caller.scratch, oldest.request)
            ? outgoing.remove()
            : new Outgoing();
    clock.send(stamp.bytes, 0);
    try {
      stamp.request =
          library.sends.iSend(
              shadow, stamp.bytes, STAMP_BYTES, caller.datatypes.packed(), dest, tag);
    } catch (Exception badArgument) {
      // The program's own send fails next, in the way that the program has chosen.
      stamp.request = library.nullRequest;
    }
    outgoing.add(stamp);
  }
}
