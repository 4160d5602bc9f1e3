package rempi.agent.values;

import java.util.List;
import rempi.agent.RankThreads;
import rempi.agent.instrument.Instrumenter;

/** Connects this package's hooks. */
public final class ValueSupport {
  private ValueSupport() {}

  public static List<Instrumenter> install(RankThreads threads) {
    return List.of();
  }
}
