package rempi.apps;

import java.util.Arrays;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;

/**
 * In each phase every rank asks every other for data, and serves requests and replies of unknown
 * length by a wildcard probe, as hypre's solvers do. Argument: phases.
 */
public final class Hypre {
  private static final int REQUEST = 1;
  private static final int REPLY = 2;

  private Hypre() {}

  public static void main(String[] args) {
    int phases = new Sizes(MPI.Init(args)).get(0, 10);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    var seen = new Digest();
    var outbox = new Outbox();
    int served = 0;
    for (int phase = 0; phase < phases; phase++) {
      for (int step = 1; step < world.Size(); step++) {
        jitter.pause();
        outbox.send((world.Rank() + step) % world.Size(), REQUEST, 1 + (phase + step) % 5);
      }
      for (int left = 2 * (world.Size() - 1); left > 0; left--) {
        Status next = world.Probe(MPI.ANY_SOURCE, MPI.ANY_TAG);
        seen.add(next);
        int[] data = new int[next.Get_count(MPI.INT)];
        seen.add(world.Recv(data, 0, data.length, MPI.INT, next.source, next.tag));
        seen.add(data);
        if (next.tag == REQUEST) {
          int[] reply = new int[data[0]];
          Arrays.fill(reply, served++);
          outbox.send(next.source, REPLY, reply);
        }
      }
      outbox.flush();
      world.Barrier();
    }
    seen.print("hypre");
    MPI.Finalize();
  }
}
