package rempi.apps;

import mpi.Intracomm;
import mpi.MPI;

/** Many to one: rank 0 takes messages as they come. Argument: messages per sender. */
public final class Race {
  private Race() {}

  public static void main(String[] args) {
    int messages = new Sizes(MPI.Init(args)).get(0, 300);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    var seen = new Digest();
    int[] value = new int[1];
    world.Barrier();
    if (world.Rank() == 0) {
      for (long left = (long) messages * (world.Size() - 1); left > 0; left--) {
        seen.add(world.Recv(value, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0));
        seen.add(value);
      }
    } else {
      for (; value[0] < messages; value[0]++) {
        jitter.pauseOneTimeIn(2);
        world.Send(value, 0, 1, MPI.INT, 0, 0);
      }
    }
    seen.print("race");
    MPI.Finalize();
  }
}
