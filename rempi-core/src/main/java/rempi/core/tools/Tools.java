package rempi.core.tools;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.RecordingMatcher;
import rempi.core.rank.RankThread;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.settings.ToolSettings;
import rempi.core.traffic.Observer;
import rempi.core.trail.ReplayingTrail;

/** One rank's tools. A run that asks for none loads none. */
public final class Tools {
  private @Nullable Noise noise;
  private @Nullable TraceWriter trace;
  private @Nullable Debugger debugger;
  private @Nullable RankOutput output;

  public Tools(Settings settings, int rank, int size) {
    ToolSettings tools = settings.tools();
    if (settings.mode() == Mode.RECORD) {
      if (tools.noise() != 0) {
        noise = new Noise(tools.noise(), rank, size);
        link(Noise.class);
      }
    } else if (tools.trace() != null) {
      trace = new TraceWriter(tools.trace(), rank);
      link(Tracer.class);
      link(Step.class);
    } else if (tools.debugging() != null && tools.debugging().includes(rank)) {
      debugger = new Debugger(tools.debugging(), rank);
      link(Debugger.class);
      link(DebuggerStop.class);
    }
    if (tools.output() != ToolSettings.Output.PLAIN) {
      output = new RankOutput(tools, rank);
    }
  }

  /** Called by the rank's main thread, before any of the program. */
  public void beforeMain() {
    if (output != null) {
      output.claimThread();
    }
    if (debugger != null) {
      debugger.beforeMain();
    }
  }

  /** Called before the thread's first call, possibly by the thread that starts it. */
  public List<Observer> observersOf(RankThread thread) {
    List<Observer> observers = new ArrayList<>();
    if (noise != null && thread.matcher() instanceof RecordingMatcher matcher) {
      Noise.Delays delays = noise.new Delays(thread);
      matcher.steerBy(delays);
      observers.add(delays);
    }
    if (trace != null && thread.trail() instanceof ReplayingTrail trail) {
      Tracer tracer = new Tracer(trace, thread.id(), trail);
      trail.watchBy(tracer);
      observers.add(tracer);
    }
    if (debugger != null && thread.trail() instanceof ReplayingTrail trail) {
      Debugger.Watch watch = debugger.new Watch(thread.id(), trail);
      trail.watchBy(watch);
      observers.add(watch);
    }
    return observers;
  }

  /** The JVM is about to halt. */
  public void close() {
    if (output != null) {
      output.close();
    }
    if (debugger != null) {
      debugger.close();
    }
  }

  /**
   * Linking a class uses up one of the thread's identity hashes. Only before the program starts is
   * that made up for.
   */
  private static void link(Class<?> tool) {
    try {
      for (Class<?> member : tool.getNestMembers()) {
        MethodHandles.privateLookupIn(member, MethodHandles.lookup()).ensureInitialized(member);
      }
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }
}
