package rempi.apps;

import java.util.Locale;
import java.util.SplittableRandom;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * Makes events as fast as MPJ can: rank 0 probes again and again, by random tags, for messages that
 * stay where they are. Arguments: probes, and the lowest tag, from which a high one makes all miss.
 */
public final class Flood {
  private static final int TAGS = 2;

  private Flood() {}

  public static void main(String[] args) {
    var sizes = new Sizes(MPI.Init(args));
    Intracomm world = MPI.COMM_WORLD;
    var sends = new Request[world.Rank() == 1 ? TAGS : 0];
    for (int tag = 0; tag < sends.length; tag++) {
      sends[tag] = world.Isend(new int[1], 0, 1, MPI.INT, 0, tag);
    }
    world.Barrier();
    if (world.Rank() == 0) {
      probe(sizes.get(0, 1_000_000), sizes.get(1, 0));
      for (int tag = 0; tag < TAGS; tag++) {
        world.Recv(new int[1], 0, 1, MPI.INT, 1, tag);
      }
    }
    Request.Waitall(sends);
    MPI.Finalize();
  }

  private static void probe(int probes, int lowestTag) {
    var tags = new SplittableRandom(1);
    long hits = 0;
    long start = System.nanoTime();
    for (int i = 0; i < probes; i++) {
      hits += MPI.COMM_WORLD.Iprobe(MPI.ANY_SOURCE, lowestTag + tags.nextInt(TAGS)) == null ? 0 : 1;
    }
    double micros = (System.nanoTime() - start) / 1000.0 / probes;
    System.out.printf(Locale.ROOT, "flood %d hits, %.4f microseconds per probe%n", hits, micros);
  }
}
