package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.nio.IntBuffer;
import java.util.Map;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Message;
import mpi.Status;

/** Blocking receives and probes. */
final class Receives {
  private Receives() {}

  static void addTo(Map<String, Units.Case> cases) {
    cases.put("recv-array", trial -> recv(trial, IntBuffer.wrap(new int[5]).position(2).slice()));
    cases.put("recv-direct", trial -> recv(trial, MPI.newIntBuffer(3)));
    cases.put("recv-strided", Receives::strided);
    cases.put("truncation", Receives::truncation);
    cases.put("probe", trial -> probe(trial, false));
    cases.put("iProbe", trial -> probe(trial, true));
    cases.put("mProbe", trial -> matchedProbe(trial, false));
    cases.put("imProbe", trial -> matchedProbe(trial, true));
    cases.put("sendRecv", Receives::sendRecv);
  }

  private static void recv(Trial trial, IntBuffer buffer) throws MPIException {
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left--) {
      Status nobody = trial.world.recv(buffer, 3, INT, MPI.PROC_NULL, ANY_TAG);
      Trial.require(nobody.getSource() == MPI.PROC_NULL, "the source of no process");
      Status status = trial.world.recv(buffer, 3, INT, ANY_SOURCE, ANY_TAG);
      Trial.require(buffer.get(0) == status.getSource(), "the data is the sender's");
      trial.see(status);
    }
  }

  private static void strided(Trial trial) throws MPIException {
    Datatype everyOther = Datatype.createVector(3, 1, 2, INT);
    everyOther.commit();
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left--) {
      int[] values = {-1, -1, -1, -1, -1};
      Status status = trial.world.recv(values, 1, everyOther, ANY_SOURCE, ANY_TAG);
      Trial.require(values[0] == status.getSource() && values[1] == -1, "the gaps are kept");
      trial.see(status);
    }
    everyOther.free();
  }

  /** A third of the messages are one int too long. */
  private static void truncation(Trial trial) throws MPIException {
    Intracomm comm = trial.world.dup();
    comm.setErrhandler(MPI.ERRORS_RETURN);
    if (!trial.feed(comm)) {
      int truncated = 0;
      for (int left = trial.total; left > 0; left--) {
        try {
          trial.see(comm.recv(new int[2], 2, INT, ANY_SOURCE, ANY_TAG));
        } catch (MPIException e) {
          truncated += e.getErrorClass() == MPI.ERR_TRUNCATE ? 1 : 0;
          trial.see(truncated);
        }
      }
      Trial.require(3 * truncated == trial.total, "just the long messages are truncated");
    }
    comm.free();
  }

  private static void probe(Trial trial, boolean polls) throws MPIException {
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left--) {
      Status status;
      do {
        status =
            polls
                ? trial.world.iProbe(ANY_SOURCE, ANY_TAG)
                : trial.world.probe(ANY_SOURCE, ANY_TAG);
      } while (!trial.see(status));
      int count = status.getCount(INT);
      int[] values = new int[count];
      trial.world.recv(values, count, INT, status.getSource(), status.getTag());
      Trial.require(count == 1 || count == 1 + values[1] % 3, "a probe counts what was sent");
    }
  }

  private static void matchedProbe(Trial trial, boolean polls) throws MPIException {
    IntBuffer buffer = MPI.newIntBuffer(3);
    var message = new Message();
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left--) {
      if (polls) {
        while (!trial.see(message.imProbe(ANY_SOURCE, ANY_TAG, trial.world))) {
          trial.see(left);
        }
        trial.see(message.imRecv(buffer, 3, INT).waitStatus());
      } else {
        trial.see(message.mProbe(ANY_SOURCE, ANY_TAG, trial.world));
        trial.see(message.mRecv(buffer, 3, INT));
      }
      Trial.require(message.isNull(), "the message is spent");
      trial.see(buffer.get(0));
    }
  }

  /** Rank 0 answers each caller while it takes the next call. */
  private static void sendRecv(Trial trial) throws MPIException {
    IntBuffer both = MPI.newIntBuffer(1);
    int[] got = new int[1];
    int caller = trial.rank == 0 ? MPI.PROC_NULL : 0;
    int source = trial.rank == 0 ? ANY_SOURCE : 0;
    for (int left = trial.rank == 0 ? trial.total : Trial.ROUNDS; left > 0; left--) {
      if (trial.rank > 0) {
        trial.pause();
      }
      Status status =
          left % 2 == 0
              ? trial.world.sendRecv(
                  new int[] {trial.rank}, 1, INT, caller, 0, got, 1, INT, source, 0)
              : trial.world.sendRecvReplace(both.put(0, trial.rank), 1, INT, caller, 0, source, 0);
      caller = status.getSource();
      Trial.require((left % 2 == 0 ? got[0] : both.get(0)) == caller, "the data is the sender's");
      trial.see(status);
    }
    if (trial.rank == 0) {
      trial.world.send(new int[1], 1, INT, caller, 0);
    }
  }
}
