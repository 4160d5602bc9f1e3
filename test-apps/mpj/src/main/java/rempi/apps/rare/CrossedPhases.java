package rempi.apps.rare;

import java.util.Arrays;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * Two rounds of a gather by wildcards share a tag, so a fast rank's second value can pass for a
 * slow rank's first. Fails only by printing "wrong sum". Three ranks or more.
 */
public final class CrossedPhases {
  private CrossedPhases() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int senders = world.Size() - 1;
    world.Barrier();
    for (int round = 1; round <= 2; round++) {
      if (world.Rank() == 0) {
        int[] values = new int[senders];
        Request[] requests = new Request[senders];
        for (int i = 0; i < senders; i++) {
          requests[i] = world.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, 0);
        }
        Request.Waitall(requests);
        int sum = Arrays.stream(values).sum();
        System.out.println((sum == round * senders ? "right sum " : "wrong sum ") + sum);
      } else {
        world.Send(new int[] {round}, 0, 1, MPI.INT, 0, 0);
        Work.take();
      }
    }
    MPI.Finalize();
  }
}
