package rempi.cli.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RecordingRank;
import rempi.core.recording.FolderClaim;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Debugging;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.status.ExitStatus;
import rempi.core.status.RecordJudge;
import rempi.core.status.ReplayJudge;
import rempi.core.status.StatusFolder;
import rempi.core.status.Supervision;
import rempi.core.status.Verdict;
import rempi.core.threads.RacyAccesses;

/**
 * Records or replays what the user typed, and returns the status to exit with. Immutable. One job
 * runs at a time.
 */
public final class Launcher {
  /** The status of a job that reached its time limit, as {@code timeout(1)} gives it. */
  public static final int TIMED_OUT = 124;

  private final Invocation invocation;
  private final @Nullable Duration limit;
  private final @Nullable Path log;
  private final Consumer<Supervision> observer;

  public Launcher(Invocation invocation) {
    this(invocation, null, null, supervision -> {});
  }

  private Launcher(
      Invocation invocation,
      @Nullable Duration limit,
      @Nullable Path log,
      Consumer<Supervision> observer) {
    this.observer = observer;
    this.invocation = invocation;
    this.limit = limit;
    this.log = log;
  }

  /** Sets a variable, whatever the user chose. */
  public Launcher with(Variable variable, Object value) {
    return new Launcher(invocation.with(variable, value.toString()), limit, log, observer);
  }

  /** Sets a variable, unless the user did. */
  public Launcher withDefault(Variable variable, Object value) {
    return invocation.given().containsKey(variable) ? this : with(variable, value);
  }

  /** What a {@code --timeout} comes to. */
  public static Duration timeLimit(double seconds) {
    if (!(seconds > 0)) {
      throw new UsageException("--timeout cannot be " + seconds + ". Use seconds above 0.");
    }
    return Duration.ofMillis((long) (seconds * 1000));
  }

  /** Ends the job after this time, with {@link #TIMED_OUT}. Null is no limit. */
  public Launcher limitedTo(@Nullable Duration limit) {
    return new Launcher(invocation, limit, log, observer);
  }

  /** Writes the job's two streams and our verdict to this file. The job's input is empty. */
  public Launcher capturedIn(Path log) {
    return new Launcher(invocation, limit, log, observer);
  }

  /** Hands out the job's supervision before the job starts. */
  public Launcher observedBy(Consumer<Supervision> observer) {
    return new Launcher(invocation, limit, log, observer);
  }

  public int record() throws IOException, InterruptedException {
    Settings settings = invocation.settingsFor(Mode.RECORD);
    UserCommand command = UserCommand.toRun(invocation);
    try (Capture capture = new Capture(log)) {
      return withCheckedRaces(settings).record(settings, command);
    }
  }

  /** A bad report must not displace the earlier recording, and ranks may start in other folders. */
  private Launcher withCheckedRaces(Settings settings) {
    try {
      RacyAccesses named = RacyAccesses.namedBy(settings);
      return settings.races() == null || named.isAll()
          ? this
          : with(Variable.REOMP_RACES, RacyAccesses.reportOf(settings));
    } catch (IOException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** With no command in the invocation, runs the recorded one. */
  public int replay() throws IOException, InterruptedException {
    Settings settings = invocation.settingsFor(Mode.REPLAY);
    Recording recording = Recording.acrossHosts(settings.dir());
    for (RankSummary rank : recording.ranks()) {
      rank.requireUsable(settings.salvage());
    }
    try (Capture capture = new Capture(log)) {
      return replay(settings, recording);
    }
  }

  private int record(Settings settings, UserCommand command)
      throws IOException, InterruptedException {
    FolderClaim claim;
    StatusFolder status;
    try {
      claim = FolderClaim.forLauncher(settings.dir());
      if (claim.archiveNotice() != null) {
        Verdict.say(claim.archiveNotice());
      }
      command.keepIn(settings.dir());
      Path statusDir = settings.statusDir();
      status =
          StatusFolder.forLauncher(
              statusDir == null ? RecordingFolder.statusDir(settings.dir()) : statusDir);
    } catch (IOException e) {
      RecordingRank.cannotWrite(settings.dir(), e).print();
      return new Job(command, Map.of(), log)
          .await(null, limit, commandStatus -> ExitStatus.BAD_RECORDING);
    }
    try (claim) {
      Supervision supervision = new Supervision(settings, new RecordJudge(settings.dir()), status);
      observer.accept(supervision);
      return new Job(command, invocation.forRanks(settings, claim.run(), status), log)
          .await(
              supervision,
              limit,
              commandStatus -> {
                claim.sealOnceRanksAreGone();
                return supervision.conclude(commandStatus);
              });
    }
  }

  private int replay(Settings settings, Recording recording)
      throws IOException, InterruptedException {
    UserCommand command =
        (invocation.command().isEmpty()
                ? recordedCommand(settings.dir())
                : UserCommand.of(invocation))
            .requireFound();
    Debugging debugging = settings.tools().debugging();
    if (debugging != null) {
      DebugChecks.require(debugging, recording.ranks().size(), command);
    }
    long run = recording.ranks().get(0).header().run();
    Path statusDir = settings.statusDir();
    StatusFolder status =
        StatusFolder.forLauncher(
            statusDir == null
                ? Files.createTempDirectory(StatusFolder.replayPrefix(run))
                : statusDir);
    Supervision supervision = new Supervision(settings, new ReplayJudge(recording), status);
    observer.accept(supervision);
    return new Job(command, invocation.forRanks(settings, run, status), log)
        .await(supervision, limit, supervision::conclude);
  }

  private UserCommand recordedCommand(Path dir) throws IOException {
    UserCommand recorded =
        UserCommand.recordedIn(dir)
            .orElseThrow(
                () ->
                    new UsageException(
                        "The recording in "
                            + dir
                            + " has no command. Name it: rempi_replay COMMAND..."));
    Path here = Path.of("").toAbsolutePath();
    Path workingDir = Files.isDirectory(recorded.workingDir()) ? recorded.workingDir() : here;
    Map<String, String> environment = new HashMap<>(recorded.environment());
    environment.putAll(invocation.environment());
    UserCommand command = new UserCommand(workingDir, environment, recorded.words());
    Verdict.say(
        "Replaying: " + command + (workingDir.equals(here) ? "" : " (in " + workingDir + ")"));
    return command;
  }
}
