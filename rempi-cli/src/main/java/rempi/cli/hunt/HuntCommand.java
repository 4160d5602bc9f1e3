package rempi.cli.hunt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rempi.cli.launch.CommandWords;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.Launcher;
import rempi.cli.launch.Log;
import rempi.cli.launch.Progress;
import rempi.cli.launch.Reruns;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.Shell;
import rempi.cli.launch.UsageException;
import rempi.cli.launch.UserCommand;
import rempi.cli.launch.VariableFlags;
import rempi.core.recording.FolderClaim;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;

@Command(
    description = {
      "Reruns a command with noise until a run fails. Keeps that recording in REMPI_DIR, and a"
          + " passing one in its folder rempi-passed.",
      "Exits with 0 if it has caught a failure, and with 1 if not."
    },
    customSynopsis = "rempi hunt [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi hunt --runs 200 --dir bug mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class HuntCommand implements Callable<Integer> {
  private static final String PASSED = "rempi-passed";

  /** If the first run fails, the hunt goes on up to this one for a run that passes. */
  private static final int TRIES_TO_PASS = 10;

  /** Only a main thread's exception shows in the exit status. */
  private static final Pattern UNCAUGHT = Pattern.compile("^(\\[\\d+] )?Exception in thread \"");

  private record Failure(int run, long noise, String reason) {}

  @Mixin private final Reruns reruns = new Reruns();

  @Option(names = "--runs", paramLabel = "N", description = "Gives up after N runs. Default: 100.")
  private int runs = 100;

  @Option(
      names = "--fail-on",
      paramLabel = "REGEX",
      description = "A run that prints a line with this has failed.")
  private @Nullable Pattern failOn;

  @Option(
      names = "--expect",
      paramLabel = "REGEX",
      description = "A run that prints no line with this has failed.")
  private @Nullable Pattern expected;

  @Mixin private final CommandWords words = new CommandWords();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Invocation invocation = words.invocation();
    Settings settings = invocation.settingsFor(Mode.RECORD);
    UserCommand unused = UserCommand.toRun(invocation);
    UsageException.requireWithin("--runs", runs, 1, Integer.MAX_VALUE);
    try (Scratch scratch = new Scratch(settings.dir(), "rempi-hunt")) {
      Passes passes = new Passes(scratch.dir());
      Failure failure = hunt(invocation, settings, scratch.dir().resolve("run"), passes);
      if (failure == null) {
        Verdict.say(
            "All "
                + runs
                + " runs passed. Try more with --runs, or say what a failure prints with --fail-on.");
        return 1;
      }
      if (!passes.isEmpty()) {
        keep(passes.closestTo(settings.dir()), settings.dir().resolve(PASSED));
      }
      tell(failure, settings.dir(), !passes.isEmpty());
      return 0;
    }
  }

  private @Nullable Failure hunt(
      Invocation invocation, Settings settings, Path current, Passes passes)
      throws IOException, InterruptedException {
    long seed =
        settings.tools().noise() != 0
            ? settings.tools().noise()
            : new Random().nextInt(1, 1_000_000);
    Failure failure = null;
    try (Progress progress = new Progress("Hunting", runs)) {
      for (int run = 1;
          run <= runs && (failure == null || (passes.isEmpty() && run <= TRIES_TO_PASS));
          run++) {
        // The first run shows the program as it is, and is the one most likely to pass.
        long noise = run == 1 ? 0 : seed++;
        String reason = reason(reruns.record(invocation, current, noise), Reruns.logIn(current));
        if (reason == null) {
          passes.offer(current);
        } else if (failure == null) {
          failure = new Failure(run, noise, reason);
          keep(current, settings.dir());
        }
        Scratch.delete(current);
        progress.step();
      }
    }
    return failure;
  }

  /** Completes "Run 7 failed: it ...", or is null for a run that passed. */
  private @Nullable String reason(int status, Log log) throws IOException {
    if (status != 0) {
      return switch (status) {
        case Launcher.TIMED_OUT -> "reached the time limit";
        case ExitStatus.DEADLOCK -> "deadlocked";
        case ExitStatus.RANK_FAILED -> "lost a rank";
        default -> "exited with status " + status;
      };
    }
    if (log.has(UNCAUGHT)) {
      return "lost a thread to an exception";
    }
    if (failOn != null && log.has(failOn)) {
      return "printed " + Shell.quote(failOn.pattern());
    }
    return expected == null || log.has(expected)
        ? null
        : "did not print " + Shell.quote(expected.pattern());
  }

  /** Moves a recording to where an earlier one may be, which is then archived as always. */
  private static void keep(Path from, Path to) throws IOException {
    try (FolderClaim claim = FolderClaim.forLauncher(to)) {
      if (claim.archiveNotice() != null) {
        Verdict.say(claim.archiveNotice());
      }
      List<Path> files = new ArrayList<>(RecordingFolder.rankFiles(from).values());
      files.add(RecordingFolder.commandFile(from));
      files.add(Reruns.logIn(from).file());
      for (Path file : files) {
        Files.move(file, to.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
      Reruns.logIn(to).replaceInVerdict(from, to);
    }
  }

  private void tell(Failure caught, Path dir, boolean hasPassed) throws IOException {
    String noise = caught.noise == 0 ? "without noise" : "with REMPI_NOISE=" + caught.noise;
    Verdict.say(
        "Run "
            + caught.run
            + " failed, "
            + noise
            + ": it "
            + caught.reason
            + "."
            + Reruns.logIn(dir).tail());
    Verdict.say("Repeat it:   rempi replay --dir " + Shell.quote(dir));
    Verdict.say(
        hasPassed
            ? "Compare it:  rempi diff " + Shell.quote(dir.resolve(PASSED)) + " " + Shell.quote(dir)
            : "No run passed, so there is none to compare it with.");
  }
}
