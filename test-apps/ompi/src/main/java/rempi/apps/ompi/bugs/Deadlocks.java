package rempi.apps.ompi.bugs;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/** Programs that hang. A comment marks the line to blame. */
final class Deadlocks extends Stage {
  Deadlocks() throws MPIException {}

  void receiveFirst() throws MPIException {
    if (rank < 2) {
      world.recv(one, 1, MPI.INT, 1 - rank, 0); // here
      world.send(one, 1, MPI.INT, 1 - rank, 0);
    }
  }

  void sendRing() throws MPIException {
    world.sSend(one, 1, MPI.INT, next, 0); // here
    world.recv(one, 1, MPI.INT, previous, 0);
  }

  void reliesOnBuffering() throws MPIException {
    world.send(one, 1, MPI.INT, next, 0); // here
    world.recv(one, 1, MPI.INT, previous, 0);
  }

  void wrongTag() throws MPIException {
    if (rank == 0) {
      world.iSend(one, 1, MPI.INT, 1, 5).waitFor();
    } else if (rank == 1) {
      world.recv(one, 1, MPI.INT, 0, 6); // here
    }
  }

  void wrongSource() throws MPIException {
    if (rank == 0) {
      world.send(one, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(one, 1, MPI.INT, 2, 0); // here
    }
  }

  void wrongCommunicator() throws MPIException {
    Intracomm copy = world.dup();
    if (rank == 0) {
      world.send(one, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      copy.recv(one, 1, MPI.INT, 0, 0); // here
    }
  }

  void oneReceiveTooMany() throws MPIException {
    if (rank > 0) {
      world.send(one, 1, MPI.INT, 0, 0);
    }
    for (int i = 0; rank == 0 && i < 3; i++) {
      world.recv(one, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG); // here
    }
  }

  void stolenByWildcard() throws MPIException {
    if (rank == 1) {
      world.send(one, 1, MPI.INT, 0, 0);
    } else if (rank == 0) {
      Request thief = world.iRecv(other, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      world.recv(one, 1, MPI.INT, 1, 0); // here
      thief.waitFor();
    }
  }

  void probeForNothing() throws MPIException {
    if (rank == 2) {
      world.probe(MPI.ANY_SOURCE, 0); // here
    }
  }

  void waitAnyForNothing() throws MPIException {
    if (rank == 0) {
      Request[] both = {world.iRecv(one, 1, MPI.INT, 1, 0), world.iRecv(other, 1, MPI.INT, 2, 0)};
      Request.waitAny(both); // here
    }
  }

  void waitAllForOneTooMany() throws MPIException {
    if (rank == 0) {
      Request[] both = {world.iRecv(one, 1, MPI.INT, 1, 0), world.iRecv(other, 1, MPI.INT, 2, 0)};
      Request.waitAll(both); // here
    } else if (rank == 1) {
      world.send(one, 1, MPI.INT, 0, 0);
    }
  }

  void receiveBeforeBarrier() throws MPIException {
    if (rank == 0) {
      world.recv(one, 1, MPI.INT, 1, 0); // here
    }
    world.barrier();
    if (rank == 1) {
      world.send(one, 1, MPI.INT, 0, 0);
    }
  }

  void broadcastBeforeSend() throws MPIException {
    if (rank == 1) {
      world.recv(one, 1, MPI.INT, 0, 0); // here
    }
    world.bcast(one, 1, MPI.INT, 0);
    if (rank == 0) {
      world.send(one, 1, MPI.INT, 1, 0);
    }
  }

  void crossedCommunicators() throws MPIException {
    Intracomm copy = world.dup();
    if (rank == 0) {
      copy.barrier(); // here
      world.barrier();
    } else {
      world.barrier();
      copy.barrier();
    }
  }

  void rootRunsAhead() throws MPIException {
    if (rank > 0) {
      world.recv(one, 1, MPI.INT, 0, 0); // here
    }
    world.bcast(one, 1, MPI.INT, 0);
    for (int peer = 1; rank == 0 && peer < 3; peer++) {
      world.send(one, 1, MPI.INT, peer, 0);
    }
  }

  void sleepsForEver() throws MPIException, InterruptedException {
    if (rank == 1) {
      System.out.println("asleep");
      Thread.sleep(Long.MAX_VALUE);
    }
    world.barrier(); // here
  }

  void joinsItself() throws MPIException, InterruptedException {
    if (rank == 1) {
      Thread.currentThread().join(); // here
    }
  }
}
