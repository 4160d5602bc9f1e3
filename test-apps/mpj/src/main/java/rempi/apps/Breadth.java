package rempi.apps;

import java.util.Locale;
import java.util.Random;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import org.jspecify.annotations.Nullable;

/**
 * Times one way of using MPI between two ranks. Arguments: the way, how many there are at once, and
 * how many in all. The ways: waitall, waitany, waitsome, testany, testsome, tags, comms, objects,
 * polls and seeds.
 */
public final class Breadth {
  private Breadth() {}

  public static void main(String[] args) {
    String[] own = MPI.Init(args);
    String way = own[0];
    int width = Integer.parseInt(own[1]);
    int total = Integer.parseInt(own[2]);
    Intracomm[] comms = new Intracomm[way.equals("comms") ? width : 1];
    for (int i = 0; i < comms.length; i++) {
      comms[i] = i == 0 ? MPI.COMM_WORLD : (Intracomm) MPI.COMM_WORLD.clone();
    }
    long start = System.nanoTime();
    for (int done = 0; done < total; done += width) {
      if (MPI.COMM_WORLD.Rank() == 0) {
        receive(way, comms, width);
      } else if (MPI.COMM_WORLD.Rank() == 1) {
        send(way, comms, width);
      }
    }
    if (MPI.COMM_WORLD.Rank() == 0) {
      System.out.printf(
          Locale.ROOT, "%.4f microseconds each%n", (System.nanoTime() - start) / 1e3 / total);
    }
    MPI.Finalize();
  }

  private static void send(String way, Intracomm[] comms, int width) {
    for (int i = 0; i < width; i++) {
      switch (way) {
        case "polls", "seeds" -> {}
        case "objects" -> comms[0].Send(new Object[] {"item " + i}, 0, 1, MPI.OBJECT, 0, 0);
        default ->
            comms[i % comms.length].Send(
                new int[] {i}, 0, 1, MPI.INT, 0, way.equals("tags") ? i : 0);
      }
    }
  }

  private static void receive(String way, Intracomm[] comms, int width) {
    int[] values = new int[width];
    Request[] requests = new Request[width];
    for (int i = 0; i < width; i++) {
      Intracomm comm = comms[i % comms.length];
      switch (way) {
        case "polls" -> comm.Iprobe(1, 0);
        case "seeds" -> values[i] = new Random().nextInt();
        case "objects" -> comm.Recv(new Object[1], 0, 1, MPI.OBJECT, MPI.ANY_SOURCE, 0);
        case "tags", "comms" -> comm.Recv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
        default -> requests[i] = comm.Irecv(values, i, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      }
    }
    for (int left = requests[0] == null ? 0 : width; left > 0; ) {
      left -=
          switch (way) {
            case "waitall" -> Request.Waitall(requests).length;
            case "waitany" -> Request.Waitany(requests) == null ? 0 : 1;
            case "waitsome" -> Request.Waitsome(requests).length;
            case "testany" -> Request.Testany(requests) == null ? 0 : 1;
            case "testsome" -> count(Request.Testsome(requests));
            default -> throw new IllegalArgumentException("There is no way " + way);
          };
    }
  }

  private static int count(Object @Nullable [] statuses) {
    return statuses == null ? 0 : statuses.length;
  }
}
