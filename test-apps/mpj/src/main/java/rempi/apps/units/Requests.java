package rempi.apps.units;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Prequest;
import mpi.Request;

/** Non-blocking receives and sends, under each way to complete them. */
final class Requests {
  private static final int SEND_MODES = 4;

  private Requests() {}

  static void receives(Trial trial, Completion call) {
    int[] values = new int[Trial.ROUNDS * trial.senders];
    var requests = new ArrayList<Request>();
    trial.rounds(
        round -> {
          if (trial.rank != 0) {
            trial.jitter.pause();
            trial.send(round);
            return;
          }
          for (int i = 0; i < trial.senders; i++) {
            requests.add(
                trial.world.Irecv(
                    values, round * trial.senders + i, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG));
          }
          finishRound(trial, call, round, requests);
        });
    trial.seen.add(values);
  }

  static void sendsOfEveryMode(Trial trial, Completion call) {
    Intracomm world = trial.world;
    var sends = new ArrayList<Request>();
    for (int round = 0; round < Trial.ROUNDS; round++) {
      int[] values = new int[trial.rank == 0 ? SEND_MODES * trial.senders : 0];
      var receives = new Request[values.length];
      for (int i = 0; i < values.length; i++) {
        receives[i] = world.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG);
      }
      // A ready send needs its receive to be posted.
      world.Barrier();
      if (trial.rank == 0) {
        Completion.WAITALL.finish(trial, receives);
        trial.seen.add(values);
        continue;
      }
      int[] message = trial.message(round);
      MPI.Buffer_attach(ByteBuffer.allocate(1024));
      trial.jitter.pause();
      sends.add(world.Issend(message, 0, 1, MPI.INT, 0, Trial.TAG));
      sends.add(world.Isend(message, 0, 1, MPI.INT, 0, Trial.TAG));
      sends.add(world.Ibsend(message, 0, 1, MPI.INT, 0, Trial.TAG));
      sends.add(world.Irsend(message, 0, 1, MPI.INT, 0, Trial.TAG));
      finishRound(trial, call, round, sends);
      MPI.Buffer_detach();
    }
  }

  /** MPJ sleeps 500 ms in a failed Testall, so that call is left for the last round. */
  private static void finishRound(Trial trial, Completion call, int round, List<Request> requests) {
    if (call != Completion.TESTALL || round == Trial.ROUNDS - 1) {
      call.finish(trial, requests.toArray(new Request[0]));
      requests.clear();
    }
  }

  static void persistent(Trial trial) {
    var calls = new ArrayList<>(List.of(Completion.values()));
    calls.remove(Completion.TESTALL);
    int[] values = new int[trial.rank == 0 ? trial.senders : 1];
    var requests = new Prequest[values.length];
    for (int i = 0; i < values.length; i++) {
      requests[i] =
          trial.rank == 0
              ? trial.world.Recv_init(values, i, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG)
              : trial.rank % 2 == 0
                  ? trial.world.Send_init(values, 0, 1, MPI.INT, 0, Trial.TAG)
                  : trial.world.Ssend_init(values, 0, 1, MPI.INT, 0, Trial.TAG);
    }
    trial.rounds(
        round -> {
          values[0] = trial.message(round)[0];
          trial.jitter.pause();
          Prequest.Startall(requests);
          calls.get(round % calls.size()).finish(trial, requests);
          trial.seen.add(values);
        });
  }

  /** Arrays that are empty, or hold finished requests or Java's null, where MPJ allows it. */
  static void nullsInArrays(Trial trial) {
    List<Completion> calls =
        List.of(
            Completion.WAITALL,
            Completion.TESTANY,
            Completion.WAITANY,
            Completion.WAITSOME,
            Completion.TESTSOME);
    trial.rounds(
        round -> {
          if (trial.rank != 0) {
            trial.jitter.pause();
            trial.send(round);
            return;
          }
          Completion call = calls.get(round % calls.size());
          int[] values = new int[trial.senders];
          var requests = new Request[2 * trial.senders + 1];
          if (call != Completion.WAITALL && call != Completion.TESTANY) {
            Arrays.fill(requests, MPI.REQUEST_NULL);
          }
          for (int i = 0; i < trial.senders; i++) {
            requests[2 * i + 1] =
                trial.world.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG);
          }
          call.finish(trial, requests);
          trial.seen.add(values);
          trial.seen.add(requests[1].Wait());
          trial.seen.add(requests[1].Test());
          trial.seen.add(Request.Testany(requests));
          trial.seen.add(Request.Testsome(new Request[0]).length);
          trial.seen.add(Request.Waitall(new Request[0]).length);
        });
  }
}
