package rempi.agent.mpj;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rempi.agent.RankThreads;
import rempi.core.rank.Placement;
import rempi.core.rank.RankThread;
import rempi.core.settings.AgentFlags;
import rempi.core.status.ExitStatus;
import rempi.hooks.MpjLaunchHooks;

/**
 * Carries the agent through starter.jar to the ranks, and tells them their places. When nothing is
 * recorded or replayed, it only makes a rank's uncaught exception end the JVM with a true status.
 */
public final class MpjLaunch implements MpjLaunchHooks.Listener, Thread.UncaughtExceptionHandler {
  private final List<String> agentFlags;
  private final @Nullable RankThreads threads;

  public MpjLaunch(List<String> agentFlags, @Nullable RankThreads threads) {
    this.agentFlags = agentFlags;
    this.threads = threads;
  }

  @Override
  public String[] launchArguments(String[] arguments) {
    if (arguments.length == 0) {
      return arguments;
    }
    List<String> all = new ArrayList<>(agentFlags);
    all.addAll(List.of(arguments));
    return all.toArray(new String[0]);
  }

  /**
   * The JVM would announce the variable, and starter.jar would put that into the program's output.
   */
  @Override
  public void startingJvm(ProcessBuilder jvm) {
    Map<String, String> environment = jvm.environment();
    String options = environment.getOrDefault(AgentFlags.CARRIER, "");
    String usersOwn = AgentFlags.withoutOurs(options);
    if (usersOwn.isBlank()) {
      environment.remove(AgentFlags.CARRIER);
    } else {
      environment.put(AgentFlags.CARRIER, usersOwn);
    }
  }

  @Override
  public void startingRanks(Object starter, String[] arguments) {
    if (threads == null) {
      return;
    }
    switch (starter.getClass().getSimpleName()) {
      case "MulticoreStarter" -> {
        int size = Integer.parseInt(arguments[1]);
        threads.host(new Placement(0, size, size));
      }
      case "HybridStarter" -> {
        int size = Integer.parseInt(arguments[6]);
        int hosts = Integer.parseInt(arguments[7]);
        int host = Integer.parseInt(arguments[8]);
        int first = host * (size / hosts) + Math.min(host, size % hosts);
        threads.host(new Placement(first, Integer.parseInt(arguments[1]), size));
      }
      default -> {
        String size = arguments[0].replaceFirst(".*#Number.of.Processes;([0-9]+).*", "$1");
        threads.host(new Placement(Integer.parseInt(arguments[5]), 1, Integer.parseInt(size)));
        threads.adoptMainThread(0);
      }
    }
  }

  @Override
  public void rankThreadStarted() {
    if (threads == null) {
      Thread.currentThread().setUncaughtExceptionHandler(this);
    } else {
      threads.adoptMainThread(Integer.parseInt(Thread.currentThread().getName()));
    }
  }

  @Override
  @SuppressWarnings("CatchAndPrintStackTrace") // As MPJ would, were it to see the exception.
  public void runMain(Method main, String[] arguments) throws ReflectiveOperationException {
    RankThread thread = threads == null ? null : threads.current();
    if (threads != null && thread != null && !arguments[2].equals("niodev")) {
      // Left to MPJ, ranks go to threads in the order they come out of their static initialisers.
      arguments[0] = Integer.toString(thread.rank().number() - threads.rank(0).number());
    }
    try {
      main.invoke(null, (Object) arguments);
    } catch (InvocationTargetException | RuntimeException e) {
      Throwable thrown =
          e instanceof InvocationTargetException wrapped ? wrapped.getTargetException() : e;
      if (threads == null) {
        uncaughtException(Thread.currentThread(), thrown);
      } else {
        // MPJ catches it, and then exits as if all were well.
        threads.uncaught(Thread.currentThread(), thrown);
        threads.threadEnding();
        if (threads.rank(0).settings().checks().survivesFailure()) {
          thrown.printStackTrace();
          return;
        }
      }
      throw e;
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    thread.getThreadGroup().uncaughtException(thread, thrown);
    System.exit(ExitStatus.RANK_FAILED);
  }
}
