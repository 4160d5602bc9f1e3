package rempi.cli.launch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import rempi.cli.Installation;
import rempi.cli.ompi.ForkAgent;
import rempi.core.hosts.Dispatches;
import rempi.core.hosts.LineTap;
import rempi.core.settings.AgentFlags;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.status.Supervision;

/** The user's command while it runs. However it ends, none of its processes stays behind. */
final class Job {
  private static final long POLL_MILLIS = 50;

  /** Time for processes to end by themselves, and for their shutdown hooks. */
  private static final long EXIT_MILLIS = 3_000;

  /** Added to a time limit while ranks are starting, since a job cut then leaves no recording. */
  private static final Duration START_UP = Duration.ofSeconds(60);

  private final Process process;
  private final Thread errorPump;
  private final SignalGuard guard;

  /**
   * Starts the command, with the agent and these settings in every JVM. No settings, no agent.
   *
   * @param log takes the command's standard output, in place of ours
   */
  Job(UserCommand command, Map<Variable, String> settings, @Nullable Path log)
      throws InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command.words()).inheritIO();
    builder.directory(command.workingDir().toFile()).redirectError(Redirect.PIPE);
    if (log != null) {
      builder.redirectInput(Redirect.PIPE).redirectOutput(Redirect.appendTo(log.toFile()));
    }
    Map<String, String> environment = builder.environment();
    environment.putAll(command.environment());
    if (!settings.isEmpty()) {
      List<String> flags = AgentFlags.of(Installation.agentJar(), settings);
      environment.put(
          AgentFlags.CARRIER,
          AgentFlags.carried(environment.getOrDefault(AgentFlags.CARRIER, ""), flags));
      ForkAgent.carry(flags, environment);
    }
    guard = new SignalGuard();
    try {
      process = builder.start();
      process.getOutputStream().close();
    } catch (IOException e) {
      guard.release();
      throw new UsageException(e.getMessage() + ". Check the command's name and PATH.");
    }
    OutputStream errors = Dispatches.takenFrom(System.err, Settings.parse(settings));
    errorPump = new Thread(() -> pumpErrors(errors));
    errorPump.setDaemon(true);
    errorPump.start();
  }

  /**
   * Waits for the job, and ends it if the supervision, the time limit or a signal says so.
   *
   * @param conclusion is given the command's exit status, and returns ours
   */
  int await(
      @Nullable Supervision supervision, @Nullable Duration limit, IntUnaryOperator conclusion)
      throws InterruptedException {
    long started = System.nanoTime();
    try {
      boolean stopped = false;
      boolean late = false;
      while (!guard.isSignalled()
          && !stopped
          && !late
          && (!process.waitFor(POLL_MILLIS, MILLISECONDS) || ranksOutlive(supervision))) {
        stopped = supervision != null && supervision.poll() != null;
        late = !stopped && limit != null && isPast(limit, started, supervision);
      }
      if (guard.isSignalled() || stopped || late) {
        end(supervision, stopped);
      }
      errorPump.join(EXIT_MILLIS);
      int status = conclusion.applyAsInt(process.waitFor());
      return late ? Launcher.TIMED_OUT : status;
    } finally {
      guard.release();
    }
  }

  private static boolean isPast(Duration limit, long started, @Nullable Supervision supervision) {
    boolean starting = supervision != null && !supervision.hasEveryRankStarted();
    return (starting ? limit.plus(START_UP) : limit)
        .minusNanos(System.nanoTime() - started)
        .isNegative();
  }

  private static boolean ranksOutlive(@Nullable Supervision supervision)
      throws InterruptedException {
    boolean alive = isAnyRankAlive(supervision);
    if (alive) {
      Thread.sleep(POLL_MILLIS);
    }
    return alive;
  }

  private static boolean isAnyRankAlive(@Nullable Supervision supervision) {
    return supervision != null && supervision.isAnyRankAlive();
  }

  private void end(@Nullable Supervision supervision, boolean stopped) throws InterruptedException {
    List<ProcessHandle> tree = new ArrayList<>(process.descendants().toList());
    tree.add(process.toHandle());
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(EXIT_MILLIS);
    if (!stopped) {
      tree.forEach(ProcessHandle::destroy);
    }
    while ((process.isAlive() || (!stopped && tree.stream().anyMatch(Job::isRunning)))
        && System.nanoTime() < deadline) {
      Thread.sleep(POLL_MILLIS / 5);
    }
    // Ranks that a daemon started are not our descendants, and only the order reaches them.
    if (supervision != null && !stopped) {
      supervision.interrupt();
    }
    tree.addAll(process.descendants().toList());
    tree.forEach(ProcessHandle::destroyForcibly);
    deadline = System.nanoTime() + MILLISECONDS.toNanos(2 * EXIT_MILLIS);
    while ((tree.stream().anyMatch(Job::isRunning) || isAnyRankAlive(supervision))
        && System.nanoTime() < deadline) {
      Thread.sleep(POLL_MILLIS / 5);
    }
  }

  /** An orphan that has ended counts as alive until it is reaped, but has no command any more. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private void pumpErrors(OutputStream errors) {
    // Each JVM announces our flags.
    String notice = "Picked up " + AgentFlags.CARRIER + ":";
    try (errors;
        OutputStream filtered = new LineTap(errors, notice, flags -> {})) {
      process.getErrorStream().transferTo(filtered);
    } catch (IOException e) {
      // The pipe was closed with its process.
    }
  }
}
