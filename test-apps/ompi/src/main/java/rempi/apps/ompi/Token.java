package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.INT;

import java.util.SplittableRandom;
import mpi.MPIException;

/** One token hops between ranks, so causality fixes every order. Argument: hops. */
public final class Token {
  private Token() {}

  public static void main(String[] args) throws MPIException {
    Example.run("token", args, 4000, Token::run);
  }

  private static long run(Trial trial, int hops) throws MPIException {
    // Every rank draws the same route, and so knows when to expect the token.
    var route = new SplittableRandom(1);
    int[] token = new int[1];
    long received = 0;
    int holder = 0;
    for (int hop = 0; hop < hops; hop++) {
      int next = (holder + route.nextInt(1, trial.size)) % trial.size;
      if (trial.rank == holder) {
        token[0] = token[0] * 31 + holder;
        trial.world.send(token, 1, INT, next, 0);
      } else if (trial.rank == next) {
        trial.see(trial.world.recv(token, 1, INT, ANY_SOURCE, 0).getSource());
        trial.see(token[0]);
        received++;
      }
      holder = next;
    }
    return received;
  }
}
