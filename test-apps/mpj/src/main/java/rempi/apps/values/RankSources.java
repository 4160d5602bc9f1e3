package rempi.apps.values;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import mpi.Intracomm;
import mpi.MPI;

/** Runs {@link Sources} in every rank, and reads some more inside an MPI call. */
public final class RankSources {
  private static final double BEFORE_INIT = Math.random();

  private static final class Report implements Serializable {
    private final List<String> lines;

    Report(List<String> lines) {
      this.lines = lines;
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
      in.defaultReadObject();
      lines.add("unpacked = " + System.nanoTime() + " " + ThreadLocalRandom.current().nextLong());
    }
  }

  private RankSources() {}

  public static void main(String[] args) throws InterruptedException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    String rank = "rank " + world.Rank() + " ";
    List<String> lines = Sources.read(rank);
    lines.add(rank + "before Init = " + BEFORE_INIT);
    // Whole seconds alone may be equal in two runs.
    lines.add(rank + "Wtime = " + MPI.Wtime() + " " + System.nanoTime());
    Report[] report = {new Report(lines)};
    if (world.Rank() == 0) {
      lines.forEach(System.out::println);
      for (int left = world.Size() - 1; left > 0; left--) {
        world.Recv(report, 0, 1, MPI.OBJECT, MPI.ANY_SOURCE, 0);
        report[0].lines.forEach(System.out::println);
      }
    } else {
      world.Send(report, 0, 1, MPI.OBJECT, 0, 0);
    }
    MPI.Finalize();
  }
}
