package rempi.apps;

import java.util.SplittableRandom;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;

/**
 * Particle transport: particles wander between ranks until they are absorbed, and rank 0 counts the
 * absorbed ones to end the run. Arguments: particles per rank, hops per particle.
 */
public final class Particles {
  private static final int PARTICLE = 1;
  private static final int ABSORBED = 2;
  private static final int STOP = 3;

  private final Intracomm world = MPI.COMM_WORLD;
  private final Jitter jitter = new Jitter(world.Rank());
  private final Digest seen = new Digest();
  private final Outbox outbox = new Outbox();

  private Particles() {}

  public static void main(String[] args) {
    var sizes = new Sizes(MPI.Init(args));
    new Particles().transport(sizes.get(0, 20), sizes.get(1, 10));
    MPI.Finalize();
  }

  private void transport(int particles, int hops) {
    for (int i = 0; i < particles; i++) {
      move(world.Rank() * particles + i, hops);
    }
    int alive = particles * world.Size();
    int[] particle = new int[2];
    while (alive > 0) {
      Status status = world.Recv(particle, 0, 2, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
      seen.add(status);
      seen.add(particle);
      switch (status.tag) {
        case PARTICLE -> move(particle[0], particle[1]);
        case ABSORBED -> alive--;
        default -> alive = 0;
      }
    }
    for (int rank = 1; world.Rank() == 0 && rank < world.Size(); rank++) {
      outbox.send(rank, STOP, 0, 0);
    }
    outbox.flush();
    seen.print("particles");
  }

  private void move(int state, int hopsLeft) {
    jitter.pauseOneTimeIn(4);
    var random = new SplittableRandom(state);
    if (hopsLeft > 0) {
      int next = (world.Rank() + random.nextInt(1, world.Size())) % world.Size();
      outbox.send(next, PARTICLE, random.nextInt(), hopsLeft - 1);
    } else if (world.Rank() != 0) {
      outbox.send(0, ABSORBED, state, 0);
    } else {
      // Rank 0 only counts what others absorb, so the particle goes one hop further.
      outbox.send(1, PARTICLE, state, 0);
    }
  }
}
