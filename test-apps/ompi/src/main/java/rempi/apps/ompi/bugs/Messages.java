package rempi.apps.ompi.bugs;

import mpi.Datatype;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/**
 * Programs whose two ends of a message disagree, or that leave something undone. A comment marks
 * the line to blame.
 */
final class Messages extends Stage {
  Messages() throws MPIException {}

  void intAsFloat() throws MPIException {
    if (rank == 0) {
      world.send(one, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(real, 1, MPI.FLOAT, 0, 0); // here
    }
  }

  void intAsFloatByWildcard() throws MPIException {
    if (rank == 1) {
      world.send(one, 1, MPI.INT, 2, 7);
    } else if (rank == 2) {
      world.recv(real, 1, MPI.FLOAT, MPI.ANY_SOURCE, MPI.ANY_TAG); // here
    }
  }

  void tooLong() throws MPIException {
    if (rank == 0) {
      world.send(many, 1000, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(many, 10, MPI.INT, 0, 0); // here
    }
  }

  void slightlyTooLong() throws MPIException {
    if (rank == 0) {
      world.send(many, 3, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(many, 2, MPI.INT, MPI.ANY_SOURCE, 0); // here
    }
  }

  void bufferReused() throws MPIException {
    if (rank == 0) {
      Request send = world.iSend(one, 1, MPI.INT, 1, 0); // here
      one.put(0, 9);
      send.waitFor();
    } else if (rank == 1) {
      world.recv(one, 1, MPI.INT, 0, 0);
    }
  }

  void sendNeverWaited() throws MPIException {
    if (rank == 2) {
      world.iSend(one, 1, MPI.INT, 0, 0); // here
    } else if (rank == 0) {
      world.recv(one, 1, MPI.INT, 2, 0);
    }
  }

  void receiveNeverWaited() throws MPIException {
    if (rank == 1) {
      world.iRecv(one, 1, MPI.INT, 0, 0); // here
    } else if (rank == 0) {
      world.send(one, 1, MPI.INT, 1, 0);
    }
  }

  void neverReceived() throws MPIException {
    if (rank == 0) {
      world.iSend(one, 1, MPI.INT, 2, 3); // here
    }
  }

  void negativeDestination() throws MPIException {
    if (rank == 1) {
      world.send(one, 1, MPI.INT, -7, 0); // here
    }
  }

  void communicatorNeverFreed() throws MPIException {
    world.dup(); // here
  }

  void typeNeverFreed() throws MPIException {
    if (rank == 1) {
      Datatype.createContiguous(2, MPI.INT).commit(); // here
    }
  }

  void otherNonBlockingCollective() throws MPIException {
    if (rank == 0) {
      world.iBarrier().waitFor(); // here
    } else {
      world.iBcast(one, 1, MPI.INT, 1).waitFor();
    }
  }
}
