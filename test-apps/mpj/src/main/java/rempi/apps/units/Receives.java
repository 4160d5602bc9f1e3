package rempi.apps.units;

import java.lang.reflect.Method;
import mpi.Comm;
import mpi.Datatype;
import mpi.MPI;
import mpi.MPIException;
import mpi.Status;

/** Blocking wildcard receives. */
final class Receives {
  private interface Receiver {
    Status receive(Object buffer, int offset, int count, Datatype type, int source, int tag);
  }

  private Receives() {}

  static void anySource(Trial trial) {
    trial.race(trial::send, () -> trial.receive(trial.world, MPI.ANY_SOURCE, Trial.TAG));
  }

  static void anyTag(Trial trial) {
    trial.race(
        round -> trial.world.Send(trial.message(round), 0, 1, MPI.INT, 0, (round + trial.rank) % 5),
        () -> trial.receive(trial.world, MPI.ANY_SOURCE, MPI.ANY_TAG));
  }

  static void byReflection(Trial trial) {
    trial.race(
        trial::send,
        () -> {
          try {
            Method recv =
                Comm.class.getMethod(
                    "Recv",
                    Object.class,
                    int.class,
                    int.class,
                    Datatype.class,
                    int.class,
                    int.class);
            trial.seen.add(
                (Status)
                    recv.invoke(trial.world, new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG));
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  static void byMethodReference(Trial trial) {
    Receiver receiver = trial.world::Recv;
    trial.race(
        trial::send,
        () ->
            trial.seen.add(receiver.receive(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, Trial.TAG)));
  }

  /** MPJ pads to 8 bytes, so a second int passes the device and fails only as it is unpacked. */
  static void intoTooSmallBuffer(Trial trial) {
    int[] failures = {0};
    trial.race(
        round ->
            trial.world.Send(
                new int[] {trial.rank, round}, 0, 1 + trial.rank % 2, MPI.INT, 0, Trial.TAG),
        () -> {
          try {
            trial.receive(trial.world, MPI.ANY_SOURCE, Trial.TAG);
          } catch (MPIException e) {
            trial.seen.add(e.toString());
            failures[0]++;
          }
        });
    int oddSenders = (trial.senders + 1) / 2;
    Trial.check(trial.rank != 0 || failures[0] == Trial.ROUNDS * oddSenders, "number of failures");
  }
}
