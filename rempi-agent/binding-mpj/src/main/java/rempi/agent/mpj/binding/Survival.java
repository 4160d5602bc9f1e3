package rempi.agent.mpj.binding;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import mpi.Intracomm;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import rempi.core.traffic.DeadPeers;
import rempi.core.traffic.Transfer;
import xdev.XDevException;

/**
 * Makes a call that depends on a failed rank throw. The exception is a step of its own, after the
 * device has the transfer, so that a replay posts all that the recorded run did.
 */
final class Survival {
  private static final String FAILED = " has failed, and this call depends on it";

  private final Caller caller;
  private final DeadPeers dead;
  private boolean missedFinalBarrier;

  Survival(Caller caller) {
    this.caller = caller;
    dead = new DeadPeers(caller.thread.rank());
  }

  /** Returns once the device would not block for it. A replay knows that it will come. */
  void await(Transfer transfer, BooleanSupplier isComplete) {
    caller.beginStep();
    caller.thread.waitsInLibrary(true);
    IdleStrategy idle = new BackoffIdleStrategy(10, 100, 1_000, 1_000_000);
    while (!caller.thread.matcher().dictates()) {
      Transfer whole = caller.asWhole(transfer);
      OptionalInt failed = whole.isActive() ? dead.dooming(whole) : OptionalInt.empty();
      if (isComplete.getAsBoolean()) {
        return;
      }
      if (failed.isPresent()) {
        caller.traffic.cancel(transfer);
        throw caller.failed(new XDevException("Rank " + failed.getAsInt() + FAILED));
      }
      idle.idle();
    }
  }

  boolean isDoomed(Transfer transfer) {
    return transfer.isActive() && dead.dooming(transfer).isPresent();
  }

  /** Finalize must not fail for a rank that has done its work. */
  void finalBarrier(Intracomm world) {
    try {
      world.Barrier();
    } catch (XDevException e) {
      missedFinalBarrier = String.valueOf(e.getMessage()).contains(FAILED);
      if (!missedFinalBarrier) {
        throw e;
      }
    }
  }

  /** If so, the device would wait for the failed rank in closing. */
  boolean missedFinalBarrier() {
    return missedFinalBarrier;
  }
}
