package rempi.apps.ompi.patterns;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/**
 * An unstructured mesh on a torus of three dimensions. Each rank sends to up to ten near ones. The
 * last ranks pick them with an unseeded generator, and each rank's last receives are wildcards.
 */
public final class Mesh {
  private static final int MAX_TARGETS = 10;
  private static final int MAX_STEPS = 3;

  private Mesh() {}

  public static void main(String[] args) throws MPIException {
    Dial dial = Dial.of(MPI.Init(args));
    Intracomm world = MPI.COMM_WORLD;
    int size = world.getSize();
    Random random = dial.isWild(world.getRank(), size) ? new Random() : new Random(world.getRank());
    List<Integer> targets = targets(world.getRank(), size, random);
    int[] sendsTo = new int[size];
    targets.forEach(target -> sendsTo[target] = 1);
    int[] hearsFrom = new int[size];
    world.allToAll(sendsTo, 1, MPI.INT, hearsFrom, 1, MPI.INT);
    List<Integer> sources = new ArrayList<>();
    for (int rank = 0; rank < size; rank++) {
      if (hearsFrom[rank] == 1) {
        sources.add(rank);
      }
    }
    for (int round = 0; round < dial.rounds(); round++) {
      world.barrier();
      List<Request> pending = new ArrayList<>();
      for (int i = 0; i < sources.size(); i++) {
        int source = dial.isWild(i, sources.size()) ? MPI.ANY_SOURCE : sources.get(i);
        pending.add(world.iRecv(MPI.newIntBuffer(1), 1, MPI.INT, source, 0));
      }
      for (int target : targets) {
        pending.add(world.iSend(MPI.newIntBuffer(1), 1, MPI.INT, target, 0));
      }
      Request.waitAll(pending.toArray(new Request[0]));
    }
    MPI.Finalize();
  }

  private static List<Integer> targets(int rank, int size, Random random) {
    int[] sides = sides(size);
    List<Integer> near = new ArrayList<>();
    for (int other = 0; other < size; other++) {
      int steps = 0;
      for (int axis = 0, stride = 1; axis < sides.length; stride *= sides[axis++]) {
        int apart = Math.floorMod(other / stride - rank / stride, sides[axis]);
        steps += Math.min(apart, sides[axis] - apart);
      }
      if (other != rank && steps <= MAX_STEPS) {
        near.add(other);
      }
    }
    Collections.shuffle(near, random);
    return near.subList(0, Math.min(near.size(), 1 + random.nextInt(MAX_TARGETS)));
  }

  /** Three factors of the size, about as equal as they can be. */
  private static int[] sides(int size) {
    int[] sides = new int[3];
    int left = size;
    for (int axis = 0; axis < sides.length; axis++) {
      sides[axis] = (int) Math.round(Math.pow(left, 1.0 / (sides.length - axis)));
      while (left % sides[axis] != 0) {
        sides[axis]--;
      }
      left /= sides[axis];
    }
    return sides;
  }
}
