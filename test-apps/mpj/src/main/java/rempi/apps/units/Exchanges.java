package rempi.apps.units;

import java.util.function.IntConsumer;
import mpi.MPI;
import mpi.Request;

/** Rank 0 sends to each rank in turn, and in the same call receives from any. */
final class Exchanges {
  private Exchanges() {}

  static void sendrecv(Trial trial) {
    int[] value = new int[1];
    exchange(
        trial,
        peer -> {
          trial.seen.add(
              trial.world.Sendrecv(
                  value.clone(),
                  0,
                  1,
                  MPI.INT,
                  peer,
                  Trial.TAG,
                  value,
                  0,
                  1,
                  MPI.INT,
                  MPI.ANY_SOURCE,
                  Trial.TAG));
          trial.seen.add(value);
        });
  }

  static void sendrecvReplace(Trial trial) {
    int[] value = new int[1];
    exchange(
        trial,
        peer -> {
          trial.seen.add(
              trial.world.Sendrecv_replace(
                  value, 0, 1, MPI.INT, peer, Trial.TAG, MPI.ANY_SOURCE, MPI.ANY_TAG));
          trial.seen.add(value);
        });
  }

  private static void exchange(Trial trial, IntConsumer withPeer) {
    trial.rounds(
        round -> {
          if (trial.rank == 0) {
            for (int peer = 1; peer <= trial.senders; peer++) {
              withPeer.accept(peer);
            }
          } else {
            int[] value = new int[1];
            Request reply = trial.world.Irecv(value, 0, 1, MPI.INT, 0, Trial.TAG);
            trial.jitter.pause();
            trial.send(round);
            trial.seen.add(reply.Wait());
            trial.seen.add(value);
          }
        });
  }
}
