package rempi.apps.ompi;

import java.nio.IntBuffer;
import java.util.concurrent.locks.LockSupport;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;

/** For two ranks. Prints which of rank 0's requests complete before rank 1 has done its part. */
public final class Buffering {
  private static final int GO = 9;
  private static final int POLLS = 100;

  private Buffering() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    IntBuffer value = MPI.newIntBuffer(1);
    world.barrier();
    if (world.getRank() == 0) {
      Prequest persistent = world.sendInit(value, 1, MPI.INT, 1, 0);
      persistent.start();
      Request[] all = {
        persistent, world.iSend(value, 1, MPI.INT, 1, 0), world.iBcast(value, 1, MPI.INT, 0)
      };
      System.out.printf(
          "sendInit=%s iSend=%s iBcast=%s%n", isAlone(all[0]), isAlone(all[1]), isAlone(all[2]));
      world.send(value, 0, MPI.INT, 1, GO);
      Request.waitAll(all);
      persistent.free();
    } else {
      world.recv(value, 0, MPI.INT, 0, GO);
      world.recv(value, 1, MPI.INT, 0, 0);
      world.recv(value, 1, MPI.INT, 0, 0);
      world.iBcast(value, 1, MPI.INT, 0).waitFor();
    }
    MPI.Finalize();
  }

  private static boolean isAlone(Request request) throws MPIException {
    for (int poll = 0; poll < POLLS; poll++) {
      if (request.getStatus() != null) {
        return true;
      }
      LockSupport.parkNanos(1_000_000);
    }
    return false;
  }
}
