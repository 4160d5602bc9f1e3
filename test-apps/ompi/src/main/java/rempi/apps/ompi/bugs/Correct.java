package rempi.apps.ompi.bugs;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;

/** Programs that a check must not blame. */
final class Correct extends Stage {
  Correct() throws MPIException {}

  void ring() throws MPIException {
    world.sendRecv(one, 1, MPI.INT, next, 0, other, 1, MPI.INT, previous, 0);
  }

  void orderedPair() throws MPIException {
    if (rank == 0) {
      world.sSend(one, 1, MPI.INT, 1, 0);
      world.recv(one, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(one, 1, MPI.INT, 0, 0);
      world.sSend(one, 1, MPI.INT, 0, 0);
    }
  }

  void receiveFirstWithoutBlocking() throws MPIException {
    Request receive = world.iRecv(other, 1, MPI.INT, previous, 0);
    world.sSend(one, 1, MPI.INT, next, 0);
    receive.waitFor();
  }

  void shorterThanItsReceive() throws MPIException {
    world.sendRecv(one, 1, MPI.INT, next, 0, many, 1000, MPI.INT, previous, 0);
  }

  void emptyMessage() throws MPIException {
    world.sendRecv(one, 0, MPI.INT, next, 0, other, 0, MPI.INT, previous, 0);
  }

  void toItself() throws MPIException {
    Request send = world.iSend(one, 1, MPI.INT, rank, 0);
    world.recv(other, 1, MPI.INT, rank, 0);
    send.waitFor();
  }

  void wildcards() throws MPIException {
    if (rank > 0) {
      world.send(one, 1, MPI.INT, 0, rank);
    }
    for (int i = 0; rank == 0 && i < 2; i++) {
      world.recv(one, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
    }
  }

  void typesByTag() throws MPIException {
    Request[] sends = {
      world.iSend(one, 1, MPI.INT, next, 1), world.iSend(real, 1, MPI.FLOAT, next, 2)
    };
    world.recv(moreReal, 1, MPI.FLOAT, previous, 2);
    world.recv(other, 1, MPI.INT, previous, 1);
    Request.waitAll(sends);
  }

  void typesInOrder() throws MPIException {
    Request first = world.iRecv(other, 1, MPI.INT, previous, 0);
    Request second = world.iRecv(moreReal, 1, MPI.FLOAT, previous, 0);
    world.send(one, 1, MPI.INT, next, 0);
    world.send(real, 1, MPI.FLOAT, next, 0);
    second.waitFor();
    first.waitFor();
  }

  void typesAfterAWildcard() throws MPIException {
    Request first = world.iRecv(other, 1, MPI.INT, previous, MPI.ANY_TAG);
    Request second = world.iRecv(moreReal, 1, MPI.FLOAT, previous, 0);
    world.send(one, 1, MPI.INT, next, 0);
    world.send(real, 1, MPI.FLOAT, next, 0);
    second.waitFor();
    first.waitFor();
  }

  void manyTags() throws MPIException {
    for (int tag = 0; tag < 300; tag++) {
      world.sendRecv(one, 1, MPI.INT, next, tag, other, 1, MPI.INT, previous, tag);
    }
  }

  void probeThenReceive() throws MPIException {
    Request send = world.iSend(one, 1, MPI.INT, next, 0);
    world.probe(MPI.ANY_SOURCE, 0);
    world.recv(other, 1, MPI.INT, previous, 0);
    send.waitFor();
  }

  void pollThenReceive() throws MPIException {
    Request send = world.iSend(one, 1, MPI.INT, next, 0);
    while (world.iProbe(previous, 0) == null) {
      Thread.onSpinWait();
    }
    world.recv(other, 1, MPI.INT, previous, 0);
    send.waitFor();
  }

  void waitAnyTwice() throws MPIException {
    Request[] both = {
      world.iRecv(other, 1, MPI.INT, previous, 0), world.iSend(one, 1, MPI.INT, next, 0)
    };
    Request.waitAny(both);
    Request.waitAny(both);
  }

  void testUntilDone() throws MPIException {
    Request send = world.iSend(one, 1, MPI.INT, next, 0);
    Request receive = world.iRecv(other, 1, MPI.INT, previous, 0);
    while (!receive.test()) {
      Thread.onSpinWait();
    }
    send.waitFor();
  }

  void bufferReusedAfterItsWait() throws MPIException {
    Request receive = world.iRecv(other, 1, MPI.INT, previous, 0);
    world.iSend(one, 1, MPI.INT, next, 0).waitFor();
    one.put(0, 4);
    receive.waitFor();
  }

  void persistent() throws MPIException {
    Prequest send = world.sendInit(one, 1, MPI.INT, next, 0);
    Prequest receive = world.recvInit(other, 1, MPI.INT, previous, 0);
    for (int round = 0; round < 3; round++) {
      receive.start();
      send.start();
      send.waitFor();
      receive.waitFor();
    }
    send.free();
    receive.free();
  }

  void eachRoot() throws MPIException {
    for (int root = 0; root < 3; root++) {
      world.bcast(one, 1, MPI.INT, root);
    }
  }

  void sameCollectiveFromTwoLines() throws MPIException {
    if (rank == 0) {
      one.put(0, 1);
      world.bcast(one, 1, MPI.INT, 0);
    } else {
      world.bcast(other, 1, MPI.INT, 0);
    }
  }

  void reductions() throws MPIException {
    world.reduce(one, other, 1, MPI.INT, MPI.MAX, 1);
    world.allReduce(one, other, 1, MPI.INT, MPI.SUM);
  }

  void scan() throws MPIException {
    world.scan(one, other, 1, MPI.INT, MPI.SUM);
  }

  void gather() throws MPIException {
    world.gather(one, 1, MPI.INT, many, rank == 2 ? 1 : 0, MPI.INT, 2);
  }

  void scatter() throws MPIException {
    world.scatter(many, 1, MPI.INT, one, 1, MPI.INT, 1);
  }

  void allgather() throws MPIException {
    world.allGather(one, 1, MPI.INT, many, 1, MPI.INT);
  }

  void unevenGather() throws MPIException {
    world.gatherv(
        many, rank + 1, MPI.INT, moreMany, new int[] {1, 2, 3}, new int[] {0, 1, 3}, MPI.INT, 0);
  }

  void alltoall() throws MPIException {
    world.allToAll(many, 2, MPI.INT, moreMany, 2, MPI.INT);
  }

  void differentCollectivesOnParts() throws MPIException {
    Intracomm part = world.split(rank / 2, rank);
    if (rank < 2) {
      part.allReduce(one, other, 1, MPI.INT, MPI.SUM);
    } else {
      part.barrier();
    }
    part.free();
  }

  void messagesOnReversedRanks() throws MPIException {
    Intracomm reversed = world.split(0, 2 - rank);
    reversed.sendRecv(one, 1, MPI.INT, (3 - rank) % 3, 0, other, 1, MPI.INT, (4 - rank) % 3, 0);
    reversed.bcast(one, 1, MPI.INT, 0);
    reversed.free();
  }

  void sameTagOnACopy() throws MPIException {
    Intracomm copy = world.dup();
    Request[] sends = {
      world.iSend(one, 1, MPI.INT, next, 0), copy.iSend(real, 1, MPI.FLOAT, next, 0)
    };
    copy.recv(moreReal, 1, MPI.FLOAT, previous, 0);
    world.recv(other, 1, MPI.INT, previous, 0);
    Request.waitAll(sends);
    copy.free();
  }

  void wildcardAcrossACollective() throws MPIException {
    Request receive = world.iRecv(other, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
    world.bcast(one, 1, MPI.INT, 0);
    world.send(one, 1, MPI.INT, next, 0);
    receive.waitFor();
  }

  void straggler() throws MPIException, InterruptedException {
    if (rank == 0) {
      Thread.sleep(15_000);
      world.send(one, 1, MPI.INT, 1, 0);
    } else if (rank == 1) {
      world.recv(one, 1, MPI.INT, 0, 0);
    }
  }

  void idleListener() throws MPIException, InterruptedException, ExecutionException {
    var listener = new FutureTask<>(() -> world.recv(other, 1, MPI.INT, MPI.ANY_SOURCE, 9));
    new Thread(listener).start();
    if (rank == 0) {
      Thread.sleep(3_000);
    }
    world.barrier();
    world.send(one, 1, MPI.INT, next, 9);
    listener.get();
  }
}
