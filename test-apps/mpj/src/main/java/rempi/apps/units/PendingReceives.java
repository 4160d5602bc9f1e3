package rempi.apps.units;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/** Wildcard receives whose match the program learns late, wrongly or never. */
final class PendingReceives {
  private static final int LATE_TAG = 8;
  private static final int UNUSED_TAG = 9;
  private static final int MESSAGES_PER_SENDER = 1000;

  private PendingReceives() {}

  /** The forgotten receive takes one sender's first message, so a named one gets its second. */
  static void neverWaitedFor(Trial trial) {
    trial.rounds(
        round -> {
          if (trial.rank != 0) {
            trial.jitter.pause();
            trial.send(0);
            trial.send(1);
            return;
          }
          trial.world.Irecv(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG);
          for (int source = 1; source <= trial.senders; source++) {
            int[] value = new int[1];
            do {
              trial.seen.add(trial.world.Recv(value, 0, 1, MPI.INT, source, Trial.TAG));
              trial.seen.add(value);
            } while (value[0] % 2 == 0);
          }
        });
  }

  /** Some receives match only after thousands of later ones, and one never does. */
  static void outlastingThousands(Trial trial) {
    Intracomm world = trial.world;
    if (trial.rank != 0) {
      for (int i = 0; i < MESSAGES_PER_SENDER; i++) {
        trial.jitter.pauseOneTimeIn(8);
        trial.send(i);
      }
      world.Barrier();
      trial.jitter.pause();
      world.Send(trial.message(0), 0, 1, MPI.INT, 0, LATE_TAG);
      return;
    }
    Request never = world.Irecv(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, UNUSED_TAG);
    int[] values = new int[trial.senders];
    var late = new Request[trial.senders];
    for (int i = 0; i < late.length; i++) {
      late[i] = world.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, LATE_TAG);
    }
    for (int i = 0; i < MESSAGES_PER_SENDER * trial.senders; i++) {
      trial.seen.add(world.Irecv(values, 0, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG).Wait());
      trial.seen.add(values);
    }
    world.Barrier();
    Completion.WAITALL.finish(trial, late);
    trial.seen.add(values);
    trial.seen.add(never.Test());
  }

  /** On niodev the status of such a receive says source -2 and tag -2. */
  static void matchedBySendToSelf(Trial trial) {
    trial.rounds(
        round -> {
          int[] values = new int[trial.rank == 0 ? trial.senders + 1 : 0];
          var receives = new Request[values.length];
          for (int i = 0; i < values.length; i++) {
            receives[i] = trial.world.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG);
          }
          trial.jitter.pause();
          trial.world.Isend(trial.message(round), 0, 1, MPI.INT, 0, Trial.TAG).Wait();
          Completion.WAITALL.finish(trial, receives);
          trial.seen.add(values);
        });
  }
}
