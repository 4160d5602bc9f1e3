package rempi.apps.bugs;

import mpi.Intracomm;
import mpi.MPI;

/** Programs whose ranks disagree about a collective. A comment marks the line to blame. */
final class Collectives extends Stage {
  void otherOperation() {
    if (rank == 2) {
      world.Barrier(); // here
    } else {
      world.Bcast(one, 0, 1, MPI.INT, 0);
    }
  }

  void otherRoot() {
    world.Bcast(one, 0, 1, MPI.INT, rank == 1 ? 1 : 0); // here
  }

  void otherReduction() {
    world.Allreduce(one, 0, other, 0, 1, MPI.INT, rank == 2 ? MPI.MAX : MPI.SUM); // here
  }

  void otherCount() {
    world.Bcast(many, 0, rank == 2 ? 3 : 2, MPI.INT, 0); // here
  }

  void otherType() {
    if (rank == 2) {
      world.Bcast(real, 0, 1, MPI.FLOAT, 0); // here
    } else {
      world.Bcast(one, 0, 1, MPI.INT, 0);
    }
  }

  void otherOrder() {
    if (rank == 0) {
      world.Reduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM, 0); // here
    }
    world.Barrier();
    if (rank != 0) {
      world.Reduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM, 0);
    }
  }

  void othersFinalize() {
    if (rank == 1) {
      world.Allreduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM); // here
    }
  }

  void oneRoundMore() {
    for (int round = 0; round < (rank == 2 ? 51 : 50); round++) {
      world.Barrier(); // here
    }
  }

  void otherRootInPart() {
    Intracomm part = world.Split(rank / 2, rank);
    if (rank < 2) {
      part.Reduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM, rank); // here
    }
  }
}
