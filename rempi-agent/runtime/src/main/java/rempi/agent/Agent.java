package rempi.agent;

import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rempi.agent.instrument.CallSiteInstrumenter;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.JdkInstrumenter;
import rempi.agent.instrument.Rewriter;
import rempi.agent.mpj.MpjBindings;
import rempi.agent.mpj.MpjInstrumenter;
import rempi.agent.mpj.MpjLaunch;
import rempi.agent.mpj.MpjLaunchInstrumenter;
import rempi.agent.ompi.OmpiBindings;
import rempi.agent.ompi.OmpiInstrumenter;
import rempi.agent.ompi.OmpiLaunch;
import rempi.agent.threads.ThreadSupport;
import rempi.agent.values.ValueSupport;
import rempi.core.hosts.Dispatches;
import rempi.core.settings.AgentFlags;
import rempi.core.settings.SettingException;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;
import rempi.hooks.JvmHooks;
import rempi.hooks.MpjHooks;
import rempi.hooks.MpjLaunchHooks;
import rempi.hooks.OmpiHooks;
import rempi.hooks.StateHooks;

/** Decides what this JVM is to the job, and hooks no more than that needs. */
public final class Agent {
  private Agent() {}

  public static void start(Path jar, Instrumentation instrumentation)
      throws ReflectiveOperationException, UnmodifiableClassException {
    Launch launch =
        Launch.of(
            System.getProperty("sun.java.command", ""), System.getProperty("java.class.path", ""));
    if (launch.role() == Launch.Role.TOOL) {
      return;
    }
    Map<Variable, String> given = Settings.given(System.getenv(), System.getProperties());
    if (launch.role() == Launch.Role.OMPI_RANK) {
      // There a clock costs a second message.
      given.putIfAbsent(Variable.REMPI_ENCODE, "order");
    }
    Settings settings;
    try {
      settings = Settings.parse(given);
    } catch (SettingException e) {
      Verdict.say(String.valueOf(e.getMessage()));
      System.exit(ExitStatus.USAGE);
      return;
    }
    given.put(Variable.REMPI_DIR, settings.dir().toString());
    RankThreads threads =
        settings.mode() == null ? null : new RankThreads(settings, jvmArguments(instrumentation));
    MpjLaunch mpjLaunch = new MpjLaunch(AgentFlags.of(jar, given), threads);
    MpjLaunchHooks.listener = mpjLaunch;
    if (threads == null || launch.role() == Launch.Role.MPJ_LAUNCHER) {
      new Rewriter(List.of(new MpjLaunchInstrumenter())).install(instrumentation);
      if (launch.role() == Launch.Role.MPJ_RANK) {
        mpjLaunch.rankThreadStarted();
      } else if (launch.role() == Launch.Role.MPJ_LAUNCHER && settings.run() != 0) {
        // It prints the ranks' standard error to its standard output, which our launcher leaves
        // alone.
        System.setOut(
            new PrintStream(
                Dispatches.takenFrom(System.out, settings), true, Charset.defaultCharset()));
      }
      return;
    }
    if (launch.role() == Launch.Role.PROGRAM && launch.isBystander(settings)) {
      return;
    }
    if (launch.role() == Launch.Role.OMPI_RANK && OmpiLaunch.lacksJar()) {
      Verdict.say(
          "There is no mpi.jar on the class path. 'rempi open-mpi' tells how to get and use it.");
    }
    JvmHooks.listener = threads;
    StateHooks.states = new RecordedStates(threads);
    MpjHooks.listener = new MpjBindings(threads);
    OmpiHooks.listener = new OmpiBindings(threads);
    List<Instrumenter> instrumenters =
        new ArrayList<>(
            List.of(
                new JdkInstrumenter(),
                new MpjLaunchInstrumenter(),
                new MpjInstrumenter(),
                new OmpiInstrumenter(),
                new CallSiteInstrumenter(Agent::isFollowed)));
    instrumenters.addAll(ValueSupport.install(threads));
    instrumenters.addAll(ThreadSupport.install(threads, instrumentation));
    new Rewriter(instrumenters).install(instrumentation);
    if (launch.role() != Launch.Role.MPJ_STARTER) {
      threads.host(launch.placement());
      threads.adoptMainThread(0);
      if (launch.role() == Launch.Role.PROGRAM) {
        threads.rank(0).note(Launch.PROGRAM_NOTE, launch.main());
      }
    }
  }

  private static boolean isFollowed(String owner, String method) {
    return MpjInstrumenter.isFollowed(owner, method) || OmpiInstrumenter.isFollowed(owner, method);
  }

  /** The public way, through the management API, would add a tenth of a second to every rank. */
  private static String[] jvmArguments(Instrumentation instrumentation)
      throws ReflectiveOperationException {
    Set<Module> agent = Set.of(Agent.class.getModule());
    // The second package knows the port that a debugger can attach to.
    Map<String, Set<Module>> toAgentOnly =
        Map.of("jdk.internal.misc", agent, "jdk.internal.vm", agent);
    instrumentation.redefineModule(
        Object.class.getModule(), Set.of(), toAgentOnly, Map.of(), Set.of(), Map.of());
    Object arguments =
        Class.forName("jdk.internal.misc.VM").getMethod("getRuntimeArguments").invoke(null);
    return arguments == null ? new String[0] : (String[]) arguments;
  }
}
