package rempi.apps.bugs;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Prequest;
import mpi.Request;

/** Programs that a check must not blame. */
final class Correct extends Stage {
  void ring() {
    world.Sendrecv(one, 0, 1, MPI.INT, next, 0, other, 0, 1, MPI.INT, previous, 0);
  }

  void orderedPair() {
    if (rank == 0) {
      world.Ssend(one, 0, 1, MPI.INT, 1, 0);
      world.Recv(one, 0, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 0, 0);
      world.Ssend(one, 0, 1, MPI.INT, 0, 0);
    }
  }

  void receiveFirstWithoutBlocking() {
    Request receive = world.Irecv(other, 0, 1, MPI.INT, previous, 0);
    world.Ssend(one, 0, 1, MPI.INT, next, 0);
    receive.Wait();
  }

  void shorterThanItsReceive() {
    world.Sendrecv(one, 0, 1, MPI.INT, next, 0, many, 0, 1000, MPI.INT, previous, 0);
  }

  void emptyMessage() {
    world.Sendrecv(one, 0, 0, MPI.INT, next, 0, other, 0, 0, MPI.INT, previous, 0);
  }

  void toItself() {
    Request send = world.Isend(one, 0, 1, MPI.INT, rank, 0);
    world.Recv(other, 0, 1, MPI.INT, rank, 0);
    send.Wait();
  }

  void wildcards() {
    if (rank > 0) {
      world.Send(one, 0, 1, MPI.INT, 0, rank);
    }
    for (int i = 0; rank == 0 && i < 2; i++) {
      world.Recv(one, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
    }
  }

  void typesByTag() {
    Request[] sends = {
      world.Isend(one, 0, 1, MPI.INT, next, 1), world.Isend(real, 0, 1, MPI.FLOAT, next, 2)
    };
    world.Recv(moreReal, 0, 1, MPI.FLOAT, previous, 2);
    world.Recv(other, 0, 1, MPI.INT, previous, 1);
    Request.Waitall(sends);
  }

  void typesInOrder() {
    Request first = world.Irecv(other, 0, 1, MPI.INT, previous, 0);
    Request second = world.Irecv(moreReal, 0, 1, MPI.FLOAT, previous, 0);
    world.Send(one, 0, 1, MPI.INT, next, 0);
    world.Send(real, 0, 1, MPI.FLOAT, next, 0);
    second.Wait();
    first.Wait();
  }

  void typesAfterAWildcard() {
    Request first = world.Irecv(other, 0, 1, MPI.INT, previous, MPI.ANY_TAG);
    Request second = world.Irecv(moreReal, 0, 1, MPI.FLOAT, previous, 0);
    world.Send(one, 0, 1, MPI.INT, next, 0);
    world.Send(real, 0, 1, MPI.FLOAT, next, 0);
    second.Wait();
    first.Wait();
  }

  void manyTags() {
    for (int tag = 0; tag < 300; tag++) {
      world.Sendrecv(one, 0, 1, MPI.INT, next, tag, other, 0, 1, MPI.INT, previous, tag);
    }
  }

  void probeThenReceive() {
    Request send = world.Isend(one, 0, 1, MPI.INT, next, 0);
    world.Probe(MPI.ANY_SOURCE, 0);
    world.Recv(other, 0, 1, MPI.INT, previous, 0);
    send.Wait();
  }

  void pollThenReceive() {
    Request send = world.Isend(one, 0, 1, MPI.INT, next, 0);
    while (world.Iprobe(previous, 0) == null) {
      Thread.onSpinWait();
    }
    world.Recv(other, 0, 1, MPI.INT, previous, 0);
    send.Wait();
  }

  void waitAnyTwice() {
    Request[] both = {
      world.Irecv(other, 0, 1, MPI.INT, previous, 0), world.Isend(one, 0, 1, MPI.INT, next, 0)
    };
    Request.Waitany(both);
    Request.Waitany(both);
  }

  void testUntilDone() {
    Request send = world.Isend(one, 0, 1, MPI.INT, next, 0);
    Request receive = world.Irecv(other, 0, 1, MPI.INT, previous, 0);
    while (receive.Test() == null) {
      Thread.onSpinWait();
    }
    send.Wait();
  }

  void bufferReusedAfterItsWait() {
    Request receive = world.Irecv(other, 0, 1, MPI.INT, previous, 0);
    world.Isend(one, 0, 1, MPI.INT, next, 0).Wait();
    one[0] = 4;
    receive.Wait();
  }

  void persistent() {
    Prequest send = world.Send_init(one, 0, 1, MPI.INT, next, 0);
    Prequest receive = world.Recv_init(other, 0, 1, MPI.INT, previous, 0);
    for (int round = 0; round < 3; round++) {
      receive.Start();
      send.Start();
      send.Wait();
      receive.Wait();
    }
  }

  void eachRoot() {
    for (int root = 0; root < 3; root++) {
      world.Bcast(one, 0, 1, MPI.INT, root);
    }
  }

  void sameCollectiveFromTwoLines() {
    if (rank == 0) {
      one[0] = 1;
      world.Bcast(one, 0, 1, MPI.INT, 0);
    } else {
      world.Bcast(other, 0, 1, MPI.INT, 0);
    }
  }

  void reductions() {
    world.Reduce(one, 0, other, 0, 1, MPI.INT, MPI.MAX, 1);
    world.Allreduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM);
  }

  void scan() {
    world.Scan(one, 0, other, 0, 1, MPI.INT, MPI.SUM);
  }

  void gather() {
    world.Gather(one, 0, 1, MPI.INT, many, 0, rank == 2 ? 1 : 0, MPI.INT, 2);
  }

  void scatter() {
    world.Scatter(many, 0, 1, MPI.INT, one, 0, 1, MPI.INT, 1);
  }

  void allgather() {
    world.Allgather(one, 0, 1, MPI.INT, many, 0, 1, MPI.INT);
  }

  void unevenGather() {
    world.Gatherv(
        many,
        0,
        rank + 1,
        MPI.INT,
        moreMany,
        0,
        new int[] {1, 2, 3},
        new int[] {0, 1, 3},
        MPI.INT,
        0);
  }

  void alltoall() {
    world.Alltoall(many, 0, 2, MPI.INT, moreMany, 0, 2, MPI.INT);
  }

  void differentCollectivesOnParts() {
    Intracomm part = world.Split(rank / 2, rank);
    if (rank < 2) {
      part.Allreduce(one, 0, other, 0, 1, MPI.INT, MPI.SUM);
    } else {
      part.Barrier();
    }
  }

  void messagesOnReversedRanks() {
    Intracomm reversed = world.Split(0, 2 - rank);
    reversed.Sendrecv(
        one, 0, 1, MPI.INT, (3 - rank) % 3, 0, other, 0, 1, MPI.INT, (4 - rank) % 3, 0);
    reversed.Bcast(one, 0, 1, MPI.INT, 0);
  }

  void sameTagOnACopy() {
    Intracomm copy = (Intracomm) world.clone();
    Request[] sends = {
      world.Isend(one, 0, 1, MPI.INT, next, 0), copy.Isend(real, 0, 1, MPI.FLOAT, next, 0)
    };
    copy.Recv(moreReal, 0, 1, MPI.FLOAT, previous, 0);
    world.Recv(other, 0, 1, MPI.INT, previous, 0);
    Request.Waitall(sends);
  }

  void wildcardAcrossACollective() {
    Request receive = world.Irecv(other, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
    world.Bcast(one, 0, 1, MPI.INT, 0);
    world.Send(one, 0, 1, MPI.INT, next, 0);
    receive.Wait();
  }

  void straggler() throws InterruptedException {
    if (rank == 0) {
      Thread.sleep(15_000);
      world.Send(one, 0, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.Recv(one, 0, 1, MPI.INT, 0, 0);
    }
  }

  void idleListener() throws InterruptedException, ExecutionException {
    var listener = new FutureTask<>(() -> world.Recv(other, 0, 1, MPI.INT, MPI.ANY_SOURCE, 9));
    new Thread(listener).start();
    if (rank == 0) {
      Thread.sleep(3_000);
    }
    world.Barrier();
    world.Send(one, 0, 1, MPI.INT, next, 9);
    listener.get();
  }
}
