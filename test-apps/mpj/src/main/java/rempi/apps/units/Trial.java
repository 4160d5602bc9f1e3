package rempi.apps.units;

import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import mpi.Comm;
import mpi.Intracomm;
import mpi.MPI;
import rempi.apps.Digest;
import rempi.apps.Jitter;

/** One rank's part in one case. */
final class Trial {
  static final int TAG = 7;

  /** Each round is a fresh race, so two runs all but never agree on every one. */
  static final int ROUNDS = 24;

  final Intracomm world = MPI.COMM_WORLD;
  final int rank = world.Rank();
  final int senders = world.Size() - 1;
  final Digest seen = new Digest();
  final Jitter jitter;

  Trial(Jitter jitter) {
    this.jitter = jitter;
  }

  void rounds(IntConsumer body) {
    for (int round = 0; round < ROUNDS; round++) {
      world.Barrier();
      body.accept(round);
    }
  }

  /** In each round every other rank sends once, and rank 0 receives once for each of them. */
  void race(IntConsumer send, Runnable receive) {
    rounds(
        round -> {
          if (rank == 0) {
            for (int i = 0; i < senders; i++) {
              receive.run();
            }
          } else {
            jitter.pause();
            send.accept(round);
          }
        });
  }

  int[] message(int round) {
    return new int[] {1000 * rank + round};
  }

  void send(int round) {
    world.Send(message(round), 0, 1, MPI.INT, 0, TAG);
  }

  void receive(Comm comm, int source, int tag) {
    int[] value = new int[1];
    seen.add(comm.Recv(value, 0, 1, MPI.INT, source, tag));
    seen.add(value);
  }

  /** Notes a poll that found nothing, and leaves the core to the ranks that have work. */
  void missed() {
    seen.add(-1);
    LockSupport.parkNanos(20_000);
  }

  static void check(boolean holds, String what) {
    if (!holds) {
      throw new IllegalStateException("Wrong " + what);
    }
  }
}
