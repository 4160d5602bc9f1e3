package rempi.apps.bugs;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Prequest;
import mpi.Request;

/** What the small programs share. They are written for three ranks. */
abstract class Stage {
final Intracomm world = MPI.COMM_WORLD; final int rank = world.Rank(); final int next = (rank + 1) % 3; final int previous = (rank + 2) % 3;final int[] one = new int[1];final int[] other = new int[1];final int[] many = new int[1000];final int[] moreMany = new int[1000];final float[] real = new float[1];final float[] moreReal = new float[1];}
