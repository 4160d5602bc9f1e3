package rempi.apps.threads;

import mpi.Intracomm;
import mpi.MPI;
import rempi.apps.Digest;
import rempi.apps.Jitter;

/** Three threads of each rank send alike and receive alike, so they race for the messages. */
public final class Rivals {
  private static final int THREADS = 3;
  private static final int ROUNDS = 40;

  private Rivals() {}

  public static void main(String[] args) throws InterruptedException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int next = (world.Rank() + 1) % world.Size();
    int previous = (world.Rank() + world.Size() - 1) % world.Size();
    Digest[] seen = {new Digest(), new Digest(), new Digest()};
    Crew.run(
        THREADS,
        member -> {
          var jitter = new Jitter(world.Rank() * THREADS + member);
          for (int round = 0; round < ROUNDS; round++) {
            jitter.pauseOneTimeIn(3);
            var sent = world.Isend(new int[] {member * ROUNDS + round}, 0, 1, MPI.INT, next, 0);
            seen[member].add(world.Iprobe(previous, 0) == null ? 0 : 1);
            int source = round % 3 == 0 ? previous : MPI.ANY_SOURCE;
            int[] value = new int[1];
            if (round % 2 == 0) {
              world.Recv(value, 0, 1, MPI.INT, source, 0);
            } else {
              world.Irecv(value, 0, 1, MPI.INT, source, 0).Wait();
            }
            seen[member].add(value);
            sent.Wait();
          }
        });
    for (Digest digest : seen) {
      digest.print("rivals");
    }
    MPI.Finalize();
  }
}
