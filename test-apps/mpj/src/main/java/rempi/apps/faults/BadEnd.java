package rempi.apps.faults;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import mpi.Intracomm;
import mpi.MPI;
import rempi.apps.Jitter;

/** Rank 0 fails in the middle of a race. Argument: throw, exit, halt, crash, memory or overflow. */
public final class BadEnd {
  private static final int RECEIVES = 100;

  private BadEnd() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    String how = MPI.Init(args)[0];
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    int[] value = new int[1];
    while (world.Rank() != 0) {
      jitter.pauseOneTimeIn(2);
      world.Ssend(value, 0, 1, MPI.INT, 0, 0);
      if (how.equals("overflow") && world.Rank() == 1 && ++value[0] == 10) {
        world.Ssend(new int[1000], 0, 1000, MPI.INT, 0, 0);
      }
    }
    long order = 0;
    for (int i = 1; i <= RECEIVES || how.equals("overflow"); i++) {
      order = 31 * order + world.Recv(value, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0).source;
      System.out.println("after " + i + " digest=" + order);
    }
    fail(how);
  }

  private static void fail(String how) throws ReflectiveOperationException {
    switch (how) {
      case "exit" -> System.exit(7);
      case "halt" -> Runtime.getRuntime().halt(8);
      case "crash" -> {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        unsafe.getMethod("putAddress", long.class, long.class).invoke(instance.get(null), 0L, 0L);
      }
      case "memory" -> {
        List<long[]> hoard = new ArrayList<>();
        while (hoard.add(new long[1000])) {
          Thread.onSpinWait();
        }
      }
      default -> throw new IllegalStateException("the bug");
    }
  }
}
