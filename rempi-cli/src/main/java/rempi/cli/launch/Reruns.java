package rempi.cli.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.settings.Mode;
import rempi.core.settings.Variable;
import rempi.core.status.ExitStatus;
import rempi.core.threads.RacyAccesses;

/** What the commands that record many runs share: a time limit, and how one run is made. */
public final class Reruns {
  /** Noise at most doubles a run and adds some seconds. The rest is for a busy machine. */
  private static final int SLOWDOWN = 10;

  private static final Duration SLACK = Duration.ofSeconds(60);

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "Ends a run that takes longer. Default: a minute more than ten times the first run.")
  private @Nullable Double seconds;

  private @Nullable Duration first;

  /** The file in a recording's folder that holds what the run printed. */
  public static Log logIn(Path dir) {
    return new Log(dir.resolve("rempi.output"));
  }

  /** For another command, whose runs may take longer. */
  public void forgetFirstRun() {
    first = null;
  }

  /**
   * Records a run, and returns its status. Throws if that gave no recording.
   *
   * @param noise a seed, or 0 for none
   */
  public int record(Invocation invocation, Path dir, long noise)
      throws IOException, InterruptedException {
    Log log = logIn(Files.createDirectories(dir));
    long started = System.nanoTime();
    int status =
        withRaceReport(invocation)
            .with(Variable.REMPI_NOISE, noise == 0 ? "off" : noise)
            .with(Variable.REMPI_DIR, dir)
            .withDefault(Variable.REMPI_ON_HANG, "exit")
            .limitedTo(limit())
            .capturedIn(log.file())
            .record();
    if (status == Launcher.TIMED_OUT && !isWhole(dir)) {
      throw new UsageException("The time was up before every rank had started. Raise --timeout.");
    }
    if (status == ExitStatus.BAD_RECORDING || !isWhole(dir)) {
      throw new RecordingException("The command could not be recorded:" + log.tail());
    }
    if (first == null) {
      first = Duration.ofNanos(System.nanoTime() - started);
    }
    return status;
  }

  /** A run looks for the report in its own folder, but the user's is in REMPI_DIR. */
  private static Launcher withRaceReport(Invocation invocation) {
    Path report = RacyAccesses.reportOf(invocation.settingsFor(Mode.RECORD));
    Launcher launcher = new Launcher(invocation);
    return Files.exists(report) ? launcher.withDefault(Variable.REOMP_RACES, report) : launcher;
  }

  private static boolean isWhole(Path dir) {
    try {
      return !Recording.open(dir).ranks().isEmpty();
    } catch (RecordingException e) {
      return false;
    }
  }

  private @Nullable Duration limit() {
    if (seconds != null) {
      return Launcher.timeLimit(seconds);
    }
    return first == null ? null : first.multipliedBy(SLOWDOWN).plus(SLACK);
  }
}
