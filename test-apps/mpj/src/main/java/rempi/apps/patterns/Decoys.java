package rempi.apps.patterns;

import mpi.Intracomm;
import mpi.MPI;

/**
 * One receive races. Far busier ones only look as if they might, or differ because of it. Four
 * ranks or more.
 */
public final class Decoys {
  private static final int RACES = 20;
  private static final int LAPS = 100;

  private final Intracomm world = MPI.COMM_WORLD;
  private final int rank = world.Rank();
  private final int size = world.Size();
  private final int[] word = new int[1];

  private Decoys() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Decoys program = new Decoys();
    program.ring();
    for (int race = 0; race < RACES; race++) {
      program.follow(program.race());
    }
    program.ring();
    MPI.Finalize();
  }

  /** Wildcards that only one sender can match. */
  private void ring() {
    for (int lap = 0; lap < LAPS; lap++) {
      world.Sendrecv(
          new int[1], 0, 1, MPI.INT, (rank + 1) % size, 0, word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0);
    }
  }

  /** Returns the rank that came first. */
  private int race() {
    int[] winner = new int[1];
    world.Barrier();
    for (int left = size - 1; rank == 0 && left > 0; left--) {
      int source = world.Recv(word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 1).source;
      winner[0] = winner[0] == 0 ? source : winner[0];
    }
    if (rank > 0) {
      world.Send(word, 0, 1, MPI.INT, 0, 1);
    }
    world.Bcast(winner, 0, 1, MPI.INT, 0);
    return winner[0];
  }

  /** Wildcards that match another sender in another run, but have no choice in either. */
  private void follow(int winner) {
    for (int other = 0; other < size; other++) {
      for (int i = 0; i < size && other != winner; i++) {
        if (rank == winner) {
          world.Send(word, 0, 1, MPI.INT, other, 2);
        } else if (rank == other) {
          world.Recv(word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 2);
        }
      }
    }
  }
}
