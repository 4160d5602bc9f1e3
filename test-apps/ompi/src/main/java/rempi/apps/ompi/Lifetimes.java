package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.nio.IntBuffer;
import java.util.Map;
import mpi.MPI;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;
import mpi.Status;

/** Requests that are restarted, cancelled or freed, and those of sends and collectives. */
final class Lifetimes {
  private Lifetimes() {}

  static void addTo(Map<String, Units.Case> cases) {
    cases.put("persistent", Lifetimes::persistent);
    cases.put("cancel-wildcard", trial -> cancel(trial, true));
    cases.put("cancel-named", trial -> cancel(trial, false));
    cases.put("free", Lifetimes::free);
    cases.put("send-modes", Lifetimes::sendModes);
    cases.put("collectives", Lifetimes::collectives);
  }

  private static void persistent(Trial trial) throws MPIException {
    IntBuffer values = MPI.newIntBuffer(2).put(0, trial.rank);
    if (trial.rank > 0) {
      Prequest send = trial.world.sendInit(values, 1, INT, 0, trial.rank);
      for (int round = 0; round < Trial.ROUNDS; round++) {
        trial.pause();
        send.start();
        trial.see(send.waitStatus());
      }
      send.free();
      return;
    }
    Prequest[] both = {
      trial.world.recvInit(values, 1, INT, ANY_SOURCE, ANY_TAG),
      trial.world.recvInit(MPI.slice(values, 1), 1, INT, ANY_SOURCE, ANY_TAG)
    };
    Prequest.startAll(both);
    for (int left = trial.total; left > 0; left--) {
      Status status = Request.waitAnyStatus(both);
      Trial.require(
          values.get(status.getIndex()) == status.getSource(), "the data is the sender's");
      trial.see(status);
      if (left > both.length) {
        both[status.getIndex()].start();
      }
    }
    Trial.require(Request.waitAny(both) == MPI.UNDEFINED && !both[0].isNull(), "both are inactive");
    both[0].free();
    both[1].free();
  }

  /** Each receive is cancelled at once, and some have a message even so. */
  private static void cancel(Trial trial, boolean wildcard) throws MPIException {
    IntBuffer values = MPI.newIntBuffer(3);
    int attempts = 0;
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; ) {
      int source = wildcard ? ANY_SOURCE : 1 + attempts++ % (trial.size - 1);
      Request receive = trial.world.iRecv(values, 3, INT, source, ANY_TAG);
      trial.see(receive.getStatus() == null ? 0 : 1);
      receive.cancel();
      Status status = receive.waitStatus();
      trial.see(status);
      if (status.isCancelled()) {
        trial.pause();
      } else {
        left--;
      }
    }
  }

  /** Every other message goes to a receive that nobody waits for. */
  private static void free(Trial trial) throws MPIException {
    IntBuffer unread = MPI.newIntBuffer(3);
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left -= 2) {
      trial.postAny(unread).free();
      trial.see(trial.world.recv(new int[3], 3, INT, ANY_SOURCE, ANY_TAG));
    }
    trial.see(unread.capacity());
  }

  private static void sendModes(Trial trial) throws MPIException {
    IntBuffer value = MPI.newIntBuffer(1);
    if (trial.rank == 0) {
      for (int left = 4 * trial.total; left > 0; left--) {
        trial.see(trial.world.recv(value, 1, INT, ANY_SOURCE, ANY_TAG));
      }
      return;
    }
    MPI.attachBuffer(new byte[2 * Trial.ROUNDS * (Integer.BYTES + MPI.BSEND_OVERHEAD)]);
    for (int round = 0; round < Trial.ROUNDS; round++) {
      trial.pause();
      trial.world.bSend(value, 1, INT, 0, 0);
      trial.world.sSend(value, 1, INT, 0, 1);
      Request[] sends = {
        trial.world.isSend(value, 1, INT, 0, 2), trial.world.iSend(value, 1, INT, 0, 3)
      };
      trial.see(Request.waitAnyStatus(sends));
      Request.waitAll(sends);
    }
    MPI.detachBuffer();
  }

  private static void collectives(Trial trial) throws MPIException {
    IntBuffer sum = MPI.newIntBuffer(1);
    for (int round = 0; round < Trial.ROUNDS; round++) {
      trial.pause();
      Request[] both = {
        trial.world.iBarrier(), trial.world.iAllReduce(sum.put(0, 1), 1, INT, MPI.SUM)
      };
      while (!both[0].test()) {
        trial.see(round);
      }
      trial.see(Request.waitAny(both));
      Trial.require(sum.get(0) == trial.size, "the sum is whole");
    }
  }
}
