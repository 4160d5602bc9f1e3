package rempi.cli.races;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rempi.cli.launch.CommandWords;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.Launcher;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.UsageException;
import rempi.cli.launch.VariableFlags;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.settings.Gating;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.status.Verdict;
import rempi.core.threads.RacyAccesses;

@Command(
    description = "Finds data races, and writes the report by which recordings keep their order.",
    customSynopsis = "rempi races [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi races mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class RacesCommand implements Callable<Integer> {

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "End the job after this time.")
  private @Nullable Double timeout;

  @Mixin private final CommandWords words = new CommandWords();

  private boolean reported;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Invocation invocation = words.invocation();
    Settings settings = invocation.settingsFor(Mode.RECORD);
    if (settings.gating() == Gating.OFF) {
      throw new UsageException("The race detector needs the gates that REOMP_MODE=2 turns off.");
    }
    Duration limit = timeout == null ? null : Launcher.timeLimit(timeout);
    Path report = RacyAccesses.reportOf(settings);
    if (Files.exists(report) && !RacyAccesses.isReport(report)) {
      throw new UsageException(report + " exists and is no race report. Name another REOMP_RACES.");
    }
    // Beside the recordings, which is where every host of the job can write.
    try (Scratch scratch = new Scratch(settings.dir(), "rempi-races")) {
      scratch.onSignal(() -> reportOnSignal(scratch.dir(), report));
      int status =
          new Launcher(invocation)
              .with(Variable.REMPI_DIR, scratch.dir())
              .with(Variable.REOMP_DETECT, "on")
              .limitedTo(limit)
              .record();
      report(scratch.dir(), report);
      return status;
    }
  }

  /** Many programs run until Ctrl-C, and their ranks note each race as they find it. */
  private void reportOnSignal(Path scratch, Path report) {
    try {
      report(scratch, report);
    } catch (IOException | RecordingException e) {
      Verdict.say("Cannot write " + report + ": " + e.getMessage());
    }
  }

  private synchronized void report(Path scratch, Path file) throws IOException {
    if (reported || !Recording.isAnyIn(scratch)) {
      return;
    }
    reported = true;
    RaceReport report = RaceReport.in(scratch);
    Files.writeString(file, report.text());
    Verdict.say(report.text() + "\nThe report is " + file + ".");
  }
}
