package rempi.apps.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;
import mpjbuf.Buffer;
import mpjbuf.BufferFactory;

/** Messages that are not plain arrays. */
final class Payloads {
  private static final int PACKED_BYTES = 256;

  private Payloads() {}

  static void objects(Trial trial) {
    trial.race(
        round ->
            trial.world.Send(
                new Object[] {"x".repeat(round), new ArrayList<>(List.of(trial.rank, round))},
                0,
                2,
                MPI.OBJECT,
                0,
                Trial.TAG),
        () -> {
          Object[] objects = new Object[2];
          Status status = trial.world.Recv(objects, 0, 2, MPI.OBJECT, MPI.ANY_SOURCE, Trial.TAG);
          Trial.check(((List<?>) objects[1]).get(0).equals(status.source), "object");
          trial.seen.add(status);
          trial.seen.add(Arrays.toString(objects));
        });
  }

  static void packed(Trial trial) {
    Intracomm world = trial.world;
    trial.race(
        round -> {
          Buffer buffer = buffer(MPI.SEND_OVERHEAD);
          int end = world.Pack(new int[] {trial.rank}, 0, 1, MPI.INT, buffer, 0);
          end = world.Pack(new double[] {trial.rank / 2.0}, 0, 1, MPI.DOUBLE, buffer, end);
          world.Send(buffer, 0, end, MPI.PACKED, 0, Trial.TAG);
        },
        () -> {
          Buffer buffer = buffer(MPI.RECV_OVERHEAD);
          trial.seen.add(
              world.Recv(buffer, 0, PACKED_BYTES, MPI.PACKED, MPI.ANY_SOURCE, Trial.TAG));
          int[] sender = new int[1];
          double[] half = new double[1];
          int position = world.Unpack(buffer, 0, sender, 0, 1, MPI.INT);
          world.Unpack(buffer, position, half, 0, 1, MPI.DOUBLE);
          Trial.check(sender[0] > 0 && half[0] == sender[0] / 2.0, "packed data");
          trial.seen.add(sender);
        });
  }

  private static Buffer buffer(int overhead) {
    int capacity = PACKED_BYTES + overhead;
    return new Buffer(BufferFactory.create(capacity), overhead, capacity);
  }

  static void derived(Trial trial) {
    Datatype everyOther = Datatype.Vector(3, 1, 2, MPI.INT);
    everyOther.Commit();
    trial.race(
        round ->
            trial.world.Send(
                new int[] {trial.rank, -1, round, -1, trial.rank}, 0, 1, everyOther, 0, Trial.TAG),
        () -> {
          int[] values = new int[5];
          Status status =
              trial.world.Irecv(values, 0, 1, everyOther, MPI.ANY_SOURCE, Trial.TAG).Wait();
          Trial.check(values[3] == 0 && values[4] == status.source, "strided data");
          trial.seen.add(status);
          trial.seen.add(values);
        });
  }
}
