package rempi.apps.bugs;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/** Programs that hang. A comment marks the line to blame. */
final class Deadlocks extends Stage {
  void receiveFirst() {
    if (rank < 2) {
      world.Recv(one, 0, 1, MPI.INT, 1 - rank, 0); // here
      world.Send(one, 0, 1, MPI.INT, 1 - rank, 0);
    }
  }

  void sendRing() {
    world.Ssend(one, 0, 1, MPI.INT, next, 0); // here
    world.Recv(one, 0, 1, MPI.INT, previous, 0);
  }

  void reliesOnBuffering() {
    world.Send(one, 0, 1, MPI.INT, next, 0); // here
    world.Recv(one, 0, 1, MPI.INT, previous, 0);
  }

  void wrongTag() {
    if (rank == 0) {
      world.Isend(one, 0, 1, MPI.INT, 1, 5).Wait();
    } else if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 0, 6); // here
    }
  }

  void wrongSource() {
    if (rank == 0) {
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 2, 0); // here
    }
  }

  void wrongCommunicator() {
    Intracomm copy = (Intracomm) world.clone();
    if (rank == 0) {
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      copy.Recv(one, 0, 1, MPI.INT, 0, 0); // here
    }
  }

  void oneReceiveTooMany() {
    if (rank > 0) {
      world.Send(one, 0, 1, MPI.INT, 0, 0);
    }
    for (int i = 0; rank == 0 && i < 3; i++) {
      world.Recv(one, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG); // here
    }
  }

  void stolenByWildcard() {
    if (rank == 1) {
      world.Send(one, 0, 1, MPI.INT, 0, 0);
    } else if (rank == 0) {
      Request thief = world.Irecv(other, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      world.Recv(one, 0, 1, MPI.INT, 1, 0); // here
      thief.Wait();
    }
  }

  void probeForNothing() {
    if (rank == 2) {
      world.Probe(MPI.ANY_SOURCE, 0); // here
    }
  }

  void waitAnyForNothing() {
    if (rank == 0) {
      Request[] both = {
        world.Irecv(one, 0, 1, MPI.INT, 1, 0), world.Irecv(other, 0, 1, MPI.INT, 2, 0)
      };
      Request.Waitany(both); // here
    }
  }

  void waitAllForOneTooMany() {
    if (rank == 0) {
      Request[] both = {
        world.Irecv(one, 0, 1, MPI.INT, 1, 0), world.Irecv(other, 0, 1, MPI.INT, 2, 0)
      };
      Request.Waitall(both); // here
    } else if (rank == 1) {
      world.Send(one, 0, 1, MPI.INT, 0, 0);
    }
  }

  void receiveBeforeBarrier() {
    if (rank == 0) {
      world.Recv(one, 0, 1, MPI.INT, 1, 0); // here
    }
    world.Barrier();
    if (rank == 1) {
      world.Send(one, 0, 1, MPI.INT, 0, 0);
    }
  }

  void broadcastBeforeSend() {
    if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 0, 0); // here
    }
    world.Bcast(one, 0, 1, MPI.INT, 0);
    if (rank == 0) {
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    }
  }

  void crossedCommunicators() {
    Intracomm copy = (Intracomm) world.clone();
    if (rank == 0) {
      copy.Barrier(); // here
      world.Barrier();
    } else {
      world.Barrier();
      copy.Barrier();
    }
  }

  void rootRunsAhead() {
    if (rank > 0) {
      world.Recv(one, 0, 1, MPI.INT, 0, 0); // here
    }
    world.Bcast(one, 0, 1, MPI.INT, 0);
    for (int peer = 1; rank == 0 && peer < 3; peer++) {
      world.Send(one, 0, 1, MPI.INT, peer, 0);
    }
  }

  void sleepsForEver() throws InterruptedException {
    if (rank == 1) {
      System.out.println("asleep");
      Thread.sleep(Long.MAX_VALUE);
    }
    world.Barrier(); // here
  }

  void joinsItself() throws InterruptedException {
    if (rank == 1) {
      Thread.currentThread().join(); // here
    }
  }
}
