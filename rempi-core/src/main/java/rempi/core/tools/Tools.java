package rempi.core.tools;

import java.util.List;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Observer;

/** One rank's tools. */
public final class Tools {
  /** Called before the thread's first call, possibly by the thread that starts it. */
  public List<Observer> observersOf(RankThread thread) {
    return List.of();
  }

  /** The JVM is about to halt. */
  public void close() {}
}
