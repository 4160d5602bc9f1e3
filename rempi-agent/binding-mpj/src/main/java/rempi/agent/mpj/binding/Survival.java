package rempi.agent.mpj.binding;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import mpi.Intracomm;
import mpi.MPIException;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.jspecify.annotations.Nullable;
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
  private @Nullable XDevException thrownInCall;
  private boolean knowsOfFailure;

  Survival(Caller caller) {
    this.caller = caller;
    dead = new DeadPeers(caller.thread.rank());
  }

  /** Returns once the device would not block for it. A replay knows that it will come. */
  void await(Transfer transfer, BooleanSupplier isComplete) {
    try {
      caller.beginStep();
      caller.thread.waitsInLibrary(true);
      if (!caller.thread.matcher().dictates()) {
        watch(caller.asWhole(transfer), isComplete);
      }
    } catch (XDevException e) {
      if (String.valueOf(e.getMessage()).endsWith(FAILED)) {
        thrownInCall = e;
        knowsOfFailure = true;
        caller.traffic.cancel(transfer);
      }
      throw e;
    }
  }

  boolean isDoomed(Transfer transfer) {
    return transfer.isActive() && dead.dooming(transfer).isPresent();
  }

  /** Some of MPJ's collectives print an exception and return as if all were well. */
  void leaving(boolean throwing) {
    XDevException swallowed = thrownInCall;
    thrownInCall = null;
    if (swallowed != null && !throwing) {
      throw new MPIException(swallowed);
    }
  }

  /** Finalize must not fail for a rank that has done its work. */
  void finalBarrier(Intracomm world) {
    try {
      if (!knowsOfFailure) {
        world.Barrier();
      }
    } catch (XDevException e) {
      if (thrownInCall == null) {
        throw e;
      }
    }
    thrownInCall = null;
  }

  /** If so, the device would wait for the failed rank in closing. */
  boolean knowsOfFailure() {
    return knowsOfFailure;
  }

  private void watch(Transfer transfer, BooleanSupplier isComplete) {
    IdleStrategy idle = new BackoffIdleStrategy(10, 100, 1_000, 1_000_000);
    while (true) {
      OptionalInt failed = transfer.isActive() ? dead.dooming(transfer) : OptionalInt.empty();
      if (isComplete.getAsBoolean()) {
        return;
      }
      if (failed.isPresent()) {
        throw caller.failed(new XDevException("Rank " + failed.getAsInt() + FAILED));
      }
      idle.idle();
    }
  }
}
