package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.util.SplittableRandom;
import mpi.MPIException;
import mpi.Status;

/**
 * Particle transport: particles wander between ranks until they are absorbed, and rank 0 counts the
 * absorbed ones to end the run. Argument: hops per particle.
 */
public final class Particles {
  private static final int PER_RANK = 20;
  private static final int PARTICLE = 1;
  private static final int ABSORBED = 2;
  private static final int STOP = 3;

  private Particles() {}

  public static void main(String[] args) throws MPIException {
    Example.run("particles", args, 10, Particles::run);
  }

  private static long run(Trial trial, int hops) throws MPIException {
    for (int i = 0; i < PER_RANK; i++) {
      move(trial, trial.rank * PER_RANK + i, hops);
    }
    int[] particle = new int[2];
    long received = 0;
    for (int alive = PER_RANK * trial.size; alive > 0; received++) {
      Status status = trial.world.recv(particle, 2, INT, ANY_SOURCE, ANY_TAG);
      trial.see(status.getSource());
      trial.see(particle[0]);
      switch (status.getTag()) {
        case PARTICLE -> move(trial, particle[0], particle[1]);
        case ABSORBED -> alive--;
        default -> alive = 0;
      }
    }
    for (int rank = 1; trial.rank == 0 && rank < trial.size; rank++) {
      trial.world.send(particle, 2, INT, rank, STOP);
    }
    return received;
  }

  private static void move(Trial trial, int state, int hopsLeft) throws MPIException {
    trial.pause();
    var random = new SplittableRandom(state);
    int next = (trial.rank + random.nextInt(1, trial.size)) % trial.size;
    int[] particle = {random.nextInt(), hopsLeft - 1};
    trial.world.bSend(
        particle, 2, INT, hopsLeft > 0 ? next : 0, hopsLeft > 0 ? PARTICLE : ABSORBED);
  }
}
