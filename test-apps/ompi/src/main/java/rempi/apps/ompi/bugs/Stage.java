package rempi.apps.ompi.bugs;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** What the small programs share. They are written for three ranks. */
abstract class Stage {
  final Intracomm world = MPI.COMM_WORLD;
  final int rank = world.getRank();
  final int next = (rank + 1) % 3;
  final int previous = (rank + 2) % 3;
  final IntBuffer one = MPI.newIntBuffer(1);
  final IntBuffer other = MPI.newIntBuffer(1);
  final IntBuffer many = MPI.newIntBuffer(1000);
  final IntBuffer moreMany = MPI.newIntBuffer(1000);
  final FloatBuffer real = MPI.newFloatBuffer(1);
  final FloatBuffer moreReal = MPI.newFloatBuffer(1);

  Stage() throws MPIException {}
}
