package rempi.agent.values;

import java.util.List;
import rempi.agent.RankThreads;
import rempi.agent.instrument.Instrumenter;
import rempi.core.settings.Mode;
import rempi.hooks.ValueHooks;

/** Connects this package's hooks. */
public final class ValueSupport {
  static final String HOOKS = "rempi/hooks/ValueHooks";

  private ValueSupport() {}

  public static List<Instrumenter> install(RankThreads threads) {
    ValueHooks.listener = new ValueListener();
    Instrumenter program = new ProgramInstrumenter();
    Instrumenter libraries = new LibraryInstrumenter();
    return threads.settings().mode() == Mode.REPLAY
        ? List.of(program, libraries, new SaltInstrumenter())
        : List.of(program, libraries);
  }
}
