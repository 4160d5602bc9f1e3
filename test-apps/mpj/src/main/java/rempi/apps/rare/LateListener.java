package rempi.apps.rare;

import java.util.concurrent.atomic.AtomicInteger;
import mpi.Intracomm;
import mpi.MPI;

/**
 * Rank 0 uses a setting that its listener thread should have received by then. No message races,
 * only the two threads. Fails with an exception.
 */
public final class LateListener {
  private LateListener() {}

  public static void main(String[] args) throws InterruptedException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    world.Barrier();
    if (world.Rank() == 0) {
      AtomicInteger parts = new AtomicInteger();
      Thread listener =
          new Thread(
              () -> {
                int[] setting = new int[1];
                world.Recv(setting, 0, 1, MPI.INT, 1, 0);
                parts.set(setting[0]);
              });
      listener.start();
      Work.take();
      System.out.println("each part has " + 100 / parts.get());
      listener.join();
    } else if (world.Rank() == 1) {
      world.Send(new int[] {4}, 0, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
  }
}
