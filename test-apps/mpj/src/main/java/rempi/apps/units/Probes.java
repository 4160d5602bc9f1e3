package rempi.apps.units;

import mpi.MPI;
import mpi.Status;

/** Looking before receiving. */
final class Probes {
  private Probes() {}

  static void blocking(Trial trial) {
    trial.race(trial::send, () -> take(trial, trial.world.Probe(MPI.ANY_SOURCE, MPI.ANY_TAG)));
  }

  static void polling(Trial trial) {
    trial.race(
        trial::send,
        () -> {
          Status found;
          while ((found = trial.world.Iprobe(MPI.ANY_SOURCE, Trial.TAG)) == null) {
            trial.missed();
          }
          take(trial, found);
        });
  }

  /** No wildcard: the race is in which of several polls hits first. */
  static void alternating(Trial trial) {
    trial.race(
        trial::send,
        () -> {
          Status found;
          for (int i = 0;
              (found = trial.world.Iprobe(1 + i % trial.senders, Trial.TAG)) == null;
              i++) {
            trial.missed();
          }
          take(trial, found);
        });
  }

  private static void take(Trial trial, Status found) {
    trial.seen.add(found);
    trial.receive(trial.world, found.source, found.tag);
  }
}
