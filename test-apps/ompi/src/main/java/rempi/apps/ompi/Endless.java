package rempi.apps.ompi;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import mpi.MPI;
import mpi.MPIException;
import mpi.Message;
import mpi.Prequest;
import mpi.Request;
import mpi.Status;

/**
 * A task farm that runs until it is killed, and receives in another way each round. Every rank
 * writes what it sees to the file {@code ARGUMENT-rank}, since mpirun drops a killed job's output.
 */
public final class Endless {
  private final Trial trial = new Trial();
  private final IntBuffer task = MPI.newIntBuffer(3);
  private final Prequest persistent = trial.world.recvInit(task, 3, INT, ANY_SOURCE, ANY_TAG);
  private long misses;

  private Endless() throws MPIException {}

  public static void main(String[] args) throws MPIException, IOException {
    MPI.InitThread(args, Boolean.getBoolean("threads") ? MPI.THREAD_MULTIPLE : MPI.THREAD_SINGLE);
    var farm = new Endless();
    try (var seen = new FileOutputStream(args[0] + "-" + farm.trial.rank)) {
      farm.run(seen);
    }
  }

  private void run(FileOutputStream seen) throws MPIException, IOException {
    trial.world.barrier();
    for (int round = 0; ; round++) {
      if (trial.rank > 0) {
        trial.pause();
        send(0, round);
      }
      int source = receive(round).getSource();
      seen.write((task.get(0) + " from " + source + " after " + misses + "\n").getBytes(US_ASCII));
      if (trial.rank == 0) {
        send(source, round);
      }
    }
  }

  private void send(int dest, int round) throws MPIException {
    if (round % 3 == 0) {
      trial.world.sSend(new int[] {round}, 1, INT, dest, round % 5);
    } else {
      trial.world.send(new int[] {round}, 1, INT, dest, round % 5);
    }
  }

  private Status receive(int round) throws MPIException {
    switch (round % 7) {
      case 0 -> {
        Request request = trial.postAny(task);
        while (request.getStatus() == null) {
          misses++;
        }
        return request.waitStatus();
      }
      case 1 -> {
        persistent.start();
        return Request.waitAnyStatus(new Request[] {persistent});
      }
      case 2 -> {
        var message = new Message();
        while (message.imProbe(ANY_SOURCE, ANY_TAG, trial.world) == null) {
          misses++;
        }
        return message.mRecv(task, 3, INT);
      }
      case 3 -> {
        Status next = trial.world.probe(ANY_SOURCE, ANY_TAG);
        return trial.world.recv(task, 3, INT, next.getSource(), next.getTag());
      }
      case 4 -> {
        Request request = trial.postAny(task);
        request.cancel();
        Status status = request.waitStatus();
        return status.isCancelled() ? receive(round + 1) : status;
      }
      default -> {
        return trial.world.recv(task, 3, INT, ANY_SOURCE, ANY_TAG);
      }
    }
  }
}
