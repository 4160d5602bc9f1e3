package rempi.apps.ompi;

import java.util.Locale;
import mpi.MPI;
import mpi.MPIException;

/**
 * The frame of the examples, whose one argument is an optional size. With {@code -Dtimed=true} it
 * runs one twice, and prints the second run's time for each message that rank 0 received.
 */
final class Example {
  /** For {@code bSend}, by which examples send where they must not block. */
  private static final int BUFFER_BYTES = 4 << 20;

  interface Body {
    /** Returns how many messages this rank has received. */
    long run(Trial trial, int size) throws MPIException;
  }

  private Example() {}

  static void run(String name, String[] args, int defaultSize, Body body) throws MPIException {
    MPI.Init(args);
    MPI.attachBuffer(new byte[BUFFER_BYTES]);
    int size = args.length > 0 ? Integer.parseInt(args[0]) : defaultSize;
    boolean isTimed = Boolean.getBoolean("timed");
    var trial = new Trial();
    if (isTimed) {
      // For the JIT compiler.
      long unused = body.run(trial, size);
    }
    trial.world.barrier();
    long start = isTimed ? System.nanoTime() : 0;
    long messages = body.run(trial, size);
    if (isTimed && trial.rank == 0) {
      double micros = (System.nanoTime() - start) / 1000.0 / messages;
      System.out.printf(Locale.ROOT, "%s %.4f microseconds per message%n", name, micros);
    }
    trial.print(name);
    MPI.detachBuffer();
    MPI.Finalize();
  }
}
