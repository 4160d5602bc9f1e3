package rempi.apps;

import java.util.SplittableRandom;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;

/**
 * One token hops along a route drawn from a fixed seed. Every receive is a wildcard, yet causality
 * fixes their order; only the race before the first hop varies. Argument: hops.
 */
public final class Token {
  private static final int PROLOGUE_TAG = 1;
  private static final int TOKEN_TAG = 2;
  private static final int PROLOGUE_ROUNDS = 24;

  private Token() {}

  public static void main(String[] args) {
    int hops = new Sizes(MPI.Init(args)).get(0, 1000);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    var seen = new Digest();
    int[] token = {race(jitter, seen)};
    // Every rank draws the same route, and so knows when to expect the token.
    var route = new SplittableRandom(1);
    int holder = 0;
    for (int hop = 0; hop < hops; hop++) {
      int next = (holder + route.nextInt(1, world.Size())) % world.Size();
      if (world.Rank() == holder) {
        jitter.pauseOneTimeIn(16);
        token[0] = token[0] * 31 + holder;
        world.Send(token, 0, 1, MPI.INT, next, TOKEN_TAG);
      } else if (world.Rank() == next) {
        seen.add(world.Recv(token, 0, 1, MPI.INT, MPI.ANY_SOURCE, TOKEN_TAG));
        seen.add(token);
      }
      holder = next;
    }
    seen.print("token");
    MPI.Finalize();
  }

  private static int race(Jitter jitter, Digest seen) {
    Intracomm world = MPI.COMM_WORLD;
    int order = 0;
    for (int round = 0; round < PROLOGUE_ROUNDS; round++) {
      world.Barrier();
      if (world.Rank() == 0) {
        for (int i = 1; i < world.Size(); i++) {
          Status status = world.Recv(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, PROLOGUE_TAG);
          seen.add(status);
          order = order * 31 + status.source;
        }
      } else {
        jitter.pause();
        world.Send(new int[1], 0, 1, MPI.INT, 0, PROLOGUE_TAG);
      }
    }
    return order;
  }
}
