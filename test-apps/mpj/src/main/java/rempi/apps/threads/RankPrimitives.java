package rempi.apps.threads;

import java.util.Map;
import java.util.concurrent.Callable;
import mpi.MPI;
import rempi.apps.Digest;

/** {@link Primitives} in every rank. */
public final class RankPrimitives {
  private RankPrimitives() {}

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    for (Map.Entry<String, Callable<Object>> each : Primitives.cases().entrySet()) {
      var digest = new Digest();
      digest.add(each.getValue().call().hashCode());
      // Ranks that share a JVM also race for these names.
      digest.add(new Thread(() -> {}).getName());
      digest.print(each.getKey());
    }
    MPI.Finalize();
  }
}
