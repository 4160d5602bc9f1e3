package rempi.apps.ompi.bugs;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** Programs whose ranks disagree about a collective. A comment marks the line to blame. */
final class Collectives extends Stage {
  Collectives() throws MPIException {}

  void otherOperation() throws MPIException {
    if (rank == 2) {
      world.barrier(); // here
    } else {
      world.bcast(one, 1, MPI.INT, 0);
    }
  }

  void otherRoot() throws MPIException {
    world.bcast(one, 1, MPI.INT, rank == 1 ? 1 : 0); // here
  }

  void otherReduction() throws MPIException {
    world.allReduce(one, other, 1, MPI.INT, rank == 2 ? MPI.MAX : MPI.SUM); // here
  }

  void otherCount() throws MPIException {
    world.bcast(many, rank == 2 ? 3 : 2, MPI.INT, 0); // here
  }

  void otherType() throws MPIException {
    if (rank == 2) {
      world.bcast(real, 1, MPI.FLOAT, 0); // here
    } else {
      world.bcast(one, 1, MPI.INT, 0);
    }
  }

  void otherOrder() throws MPIException {
    if (rank == 0) {
      world.reduce(one, other, 1, MPI.INT, MPI.SUM, 0); // here
    }
    world.barrier();
    if (rank != 0) {
      world.reduce(one, other, 1, MPI.INT, MPI.SUM, 0);
    }
  }

  void othersFinalize() throws MPIException {
    if (rank == 1) {
      world.allReduce(one, other, 1, MPI.INT, MPI.SUM); // here
    }
  }

  void oneRoundMore() throws MPIException {
    for (int round = 0; round < (rank == 2 ? 51 : 50); round++) {
      world.barrier(); // here
    }
  }

  void otherRootInPart() throws MPIException {
    Intracomm part = world.split(rank / 2, rank);
    if (rank < 2) {
      part.reduce(one, other, 1, MPI.INT, MPI.SUM, rank); // here
    }
  }
}
