package rempi.agent.threads;

import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import rempi.agent.RankThreads;
import rempi.agent.instrument.Instrumenter;
import rempi.core.settings.Mode;
import rempi.hooks.GateHooks;
import rempi.hooks.StrandHooks;

/** Connects this package's hooks. */
public final class ThreadSupport {
  private static final String SPARES = "java.util.concurrent.ForkJoinPool.common.maximumSpares";

  private ThreadSupport() {}

  public static List<Instrumenter> install(RankThreads threads, Instrumentation instrumentation) {
    Strands strands = threads.strands();
    StrandHooks.listener = strands;
    List<Instrumenter> instrumenters =
        new ArrayList<>(
            List.of(
                new StrandInstrumenter(),
                new GateInstrumenter(threads),
                GateOpener.using(instrumentation)));
    if (threads.settings().detectsRaces()) {
      RaceWatch watch = new RaceWatch();
      strands.watch = watch;
      GateHooks.listener = watch;
      instrumenters.add(new TaskEdges());
    } else {
      GateHooks.listener = new Gatekeeper();
    }
    if (threads.settings().mode() == Mode.REPLAY) {
      // Each task that begins ahead of its turn keeps a worker, and by default only 256 can.
      System.setProperty(SPARES, Integer.toString(Short.MAX_VALUE / 2));
    }
    return instrumenters;
  }
}
