package rempi.agent.mpj.binding;

import mpi.Comm;
import mpi.Datatype;
import mpi.Intracomm;
import mpjdev.Request;
import mpjdev.Status;
import org.jspecify.annotations.Nullable;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Envelope;
import rempi.core.rank.RankThread;
import rempi.core.threads.MpiGate;
import rempi.core.traffic.Traffic;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Op;
import rempi.hooks.MpjHooks;
import xdev.Device;

/** One thread's calls of MPJ's public methods. */
final class Caller extends MpjHooks.Caller {
  final RankThread thread;
  final Selection selection;
  final MpiGate gate;
  final Traffic traffic;
  final Message message = new Message();

  final Receive blockingReceive;

  /** Null unless the job outlives its failed ranks. */
  final @Nullable Survival survival;

  /** Whether the next message's buffer was made for it alone, with room for a stamp. */
  boolean hasOwnBuffer;

  private final MpjBinding binding;
  private final Collectives collectives;
  private boolean inCollective;

  Caller(MpjBinding binding, RankThread thread) {
    this.binding = binding;
    this.thread = thread;
    selection = new Selection(thread, thread.rank().settings().checks().survivesFailure());
    gate = thread.mpiGate();
    traffic = thread.traffic();
    collectives = new Collectives(binding, thread);
    blockingReceive = new Receive(binding, traffic.blockingReceive);
    survival = thread.rank().settings().checks().survivesFailure() ? new Survival(this) : null;
  }

  @Override
  public void enter(
      int code,
      @Nullable Object target,
      int peer,
      int tag,
      int count,
      @Nullable Object type,
      @Nullable Object operand,
      int offset) {
    Op op = Op.of(code);
    int comm = 0;
    if (target instanceof Comm communicator && communicator.mpjdevComm != null) {
      mpjdev.Comm inner = communicator.mpjdevComm;
      boolean receives = op.shape() == Op.Shape.RECEIVE || op.shape() == Op.Shape.PROBE;
      comm = MpjBinding.comm(receives ? inner.recvctxt : inner.sendctxt);
      if (comm != 0 && op.hasPeer() && peer >= 0 && peer < inner.group.ids.length) {
        peer = binding.rankOf(inner.group.ids[peer].uuid());
      }
    } else if (target instanceof Object[] requests) {
      count = requests.length;
    }
    boolean outermost = !thread.isInCall();
    thread.enter(op, comm, peer, tag, count, binding.typeCode(type));
    if (op.isTransfer()) {
      message.set(op, operand, offset, count, (Datatype) type);
    } else if (outermost && op.selects()) {
      selection.begin(op, target);
    } else if (outermost && op.isCollective()) {
      inCollective = true;
      collectives.begin(op, target, peer, count, type, operand);
    }
  }

  @Override
  public void leave(@Nullable Throwable thrown) {
    if (thread.isOutermost()) {
      if (survival != null) {
        survival.leaving(thrown != null);
      }
      hasOwnBuffer = false;
      selection.end();
      message.clear();
      if (inCollective) {
        inCollective = false;
        collectives.end();
      }
      if (thrown != null) {

        thread.trail().observe(thrown.getClass().getName().hashCode());
      }
    }
    thread.leave();
  }

  @Override
  public Object wrap(Object device) {
    return new FollowedDevice(binding, (Device) device);
  }

  @Override
  public int messageCapacity(int bytes) {
    hasOwnBuffer = thread.rank().carriesClocks();
    return hasOwnBuffer ? bytes + LamportClock.STAMP_BYTES : bytes;
  }

  /** Whether the device's messages are the program's own. */
  boolean reportsMessages() {
    return !inCollective;
  }

  /** The transfer, or the collective that it is a part of. */
  Transfer asWhole(Transfer transfer) {
    return transfer.isActive() || !collectives.current.isActive() ? transfer : collectives.current;
  }

  /** Waits for the device's request, within the current step. */
  Status await(Transfer transfer, Request request) {
    if (survival != null) {
      survival.await(transfer, () -> request.itest() != null);
    }
    try {
      return DeviceQuirks.await(request, thread);
    } catch (RuntimeException e) {
      throw failed(e);
    }
  }

  @Override
  public void finalBarrier(Object world) {
    if (survival == null) {
      ((Intracomm) world).Barrier();
    } else {
      survival.finalBarrier((Intracomm) world);
    }
  }

  @Override
  public String processorName(String actual) {
    return thread.rank().processorName(actual);
  }

  void reportSend(Transfer send, int comm, int destination, int tag) {
    if (reportsMessages()) {
      if (traffic.isChecked() && thread.trail().op().returnsRequest()) {
        message.watch(send);
      }
      traffic.send(send, comm, destination, tag, message.type(binding), message.bytes(binding));
    }
  }

  void report(Receive receive) {
    if (reportsMessages()) {
      traffic.receive(
          receive.transfer,
          receive.comm,
          Envelope.source(receive.selector),
          Envelope.tag(receive.selector),
          message.type(binding),
          message.bytes(binding));
    }
  }

  /**
   * Begins a step into the device, which throws here if it threw in the recorded run. Whether the
   * sender or the receiver of too long a message throws depends on who comes second.
   */
  void beginStep() {
    if (!thread.isInCall()) {
      throw binding.refuse(
          "The program calls MPJ's device directly. Only the calls of package mpi can be followed.");
    }
    String recorded = thread.trail().nextStep();
    if (recorded != null) {
      throw Failures.revive(recorded);
    }
  }

  /** Notes that the device threw in this step, and returns the exception. */
  <T extends Throwable> T failed(T thrown) {
    thread.trail().libraryThrew(Failures.describe(thrown));
    return thrown;
  }
}
