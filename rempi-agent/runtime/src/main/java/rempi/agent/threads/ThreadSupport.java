package rempi.agent.threads;

import java.util.List;
import rempi.agent.RankThreads;
import rempi.agent.instrument.Instrumenter;

/** Connects this package's hooks. */
public final class ThreadSupport {
  private ThreadSupport() {}

  public static List<Instrumenter> install(RankThreads threads) {
    return List.of();
  }
}
