package rempi.apps.threads;

import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import mpi.Intracomm;
import mpi.MPI;
import rempi.apps.Digest;

/**
 * Each rank has a listener in a wildcard receive, which shares a map with the main thread. A rank
 * stops its listener some time after its own last send, so a slower rank may send to nobody and
 * hang. The argument is that time in milliseconds, or "safe" for a barrier, or "never" for a rank
 * that is sure to come too late.
 */
public final class Listeners {
  private static final int UPDATE = 1;
  private static final int STOP = 2;

  private final Intracomm world = MPI.COMM_WORLD;
  private final Map<Integer, Integer> table = new ConcurrentHashMap<>();

  private Listeners() {}

  public static void main(String[] args) throws InterruptedException {
    String grace = MPI.Init(args)[0];
    new Listeners().run(grace);
    MPI.Finalize();
  }

  private void run(String grace) throws InterruptedException {
    Thread listener = Crew.start(0, member -> listen());
    var random = new Random();
    var digest = new Digest();
    for (int round = 0; round < 30; round++) {
      Stumble.maybe();
      int peer = random.nextInt(world.Size());
      digest.add(table.getOrDefault(peer, -1));
      send(round, peer, UPDATE);
    }
    if (Character.isDigit(grace.charAt(0))) {
      Thread.sleep(Long.parseLong(grace));
    } else {
      world.Barrier();
    }
    send(0, world.Rank(), STOP);
    listener.join();
    if (grace.equals("never")) {
      digest.print("before the hang");
      send(0, random.nextInt(world.Size()), UPDATE);
    }
    digest.print("listeners");
  }

  private void send(int value, int peer, int tag) {
    world.Ssend(new int[] {value}, 0, 1, MPI.INT, peer, tag);
  }

  private void listen() {
    int[] value = new int[1];
    while (true) {
      var status = world.Recv(value, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
      if (status.tag != UPDATE) {
        return;
      }
      table.merge(status.source, value[0], Integer::sum);
    }
  }
}
