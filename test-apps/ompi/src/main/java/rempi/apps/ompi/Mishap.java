package rempi.apps.ompi;

import java.nio.IntBuffer;
import mpi.MPI;
import mpi.MPIException;
import mpi.Win;

/** A race, and then what the argument names: a way to end badly, or to differ from a recording. */
public final class Mishap {
  private Mishap() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    String what = args[0];
    var trial = new Trial();
    int[] value = {what.equals("other-data") ? 1 : 0};
    trial.world.bcast(value, 1, MPI.INT, 0);
    if (what.equals("window")) {
      IntBuffer memory = MPI.newIntBuffer(1);
      new Win(memory, 1, 1, MPI.INFO_NULL, trial.world).free();
    }
    if (!trial.feed(trial.world)) {
      // Nobody waits for it, and yet it takes the first message.
      IntBuffer unread = MPI.newIntBuffer(3);
      trial.postAny(unread);
      for (int left = trial.total - 1; left > 0; left--) {
        int tag = what.equals("other-tag") && left == 5 ? 1 : MPI.ANY_TAG;
        trial.see(trial.world.recv(new int[3], 3, MPI.INT, MPI.ANY_SOURCE, tag));
      }
      trial.see(unread.get(0));
    }
    trial.print("mishap");
    if (trial.rank == 0) {
      end(what, trial);
    }
    trial.world.barrier();
    MPI.Finalize();
  }

  private static void end(String how, Trial trial) throws MPIException {
    switch (how) {
      case "throw" -> throw new IllegalStateException("the bug");
      case "exit" -> System.exit(7);
      case "abort" -> trial.world.abort(5);
      case "fatal" -> trial.world.send(new int[1], 1, MPI.INT, trial.size, 0);

      default -> {}
    }
  }
}
