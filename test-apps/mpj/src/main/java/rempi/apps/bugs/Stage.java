package rempi.apps.bugs;

import mpi.Intracomm;
import mpi.MPI;

/** What the small programs share. They are written for three ranks. */
abstract class Stage {
  final Intracomm world = MPI.COMM_WORLD;
  final int rank = world.Rank();
  final int next = (rank + 1) % 3;
  final int previous = (rank + 2) % 3;
  final int[] one = new int[1];
  final int[] other = new int[1];
  final int[] many = new int[1000];
  final int[] moreMany = new int[1000];
  final float[] real = new float[1];
  final float[] moreReal = new float[1];
}
