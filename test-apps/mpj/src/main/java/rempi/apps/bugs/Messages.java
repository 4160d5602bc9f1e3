package rempi.apps.bugs;

import mpi.MPI;
import mpi.Request;

/**
 * Programs whose two ends of a message disagree, or that leave something undone. A comment marks
 * the line to blame.
 */
final class Messages extends Stage {
  void intAsFloat() {
    if (rank == 0) {
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(real, 0, 1, MPI.FLOAT, 0, 0); // here
    }
  }

  void intAsFloatByWildcard() {
    if (rank == 1) {
      world.Send(one, 0, 1, MPI.INT, 2, 7);
    } else if (rank == 2) {
      world.Recv(real, 0, 1, MPI.FLOAT, MPI.ANY_SOURCE, MPI.ANY_TAG); // here
    }
  }

  void tooLong() {
    if (rank == 0) {
      world.Send(many, 0, 1000, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(many, 0, 10, MPI.INT, 0, 0); // here
    }
  }

  /** Here it is always the receiver that throws. */
  void tooLongAndWaiting() {
    if (rank == 0) {
      world.Send(many, 0, 1000, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Probe(0, 0);
      world.Recv(many, 0, 10, MPI.INT, 0, 0); // here
    }
  }

  void slightlyTooLong() {
    if (rank == 0) {
      world.Send(many, 0, 3, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(many, 0, 2, MPI.INT, MPI.ANY_SOURCE, 0); // here
    }
  }

  void bufferReused() {
    if (rank == 0) {
      Request send = world.Isend(one, 0, 1, MPI.INT, 1, 0); // here
      one[0] = 9;
      send.Wait();
    } else if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 0, 0);
    }
  }

  void sendNeverWaited() {
    if (rank == 2) {
      world.Isend(one, 0, 1, MPI.INT, 0, 0); // here
    } else if (rank == 0) {
      world.Recv(one, 0, 1, MPI.INT, 2, 0);
    }
  }

  void receiveNeverWaited() {
    if (rank == 1) {
      world.Irecv(one, 0, 1, MPI.INT, 0, 0); // here
    } else if (rank == 0) {
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    }
  }

  void neverReceived() {
    if (rank == 0) {
      world.Isend(one, 0, 1, MPI.INT, 2, 3); // here
    }
  }

  void negativeDestination() {
    if (rank == 1) {
      world.Send(one, 0, 1, MPI.INT, -7, 0); // here
    }
  }
}
