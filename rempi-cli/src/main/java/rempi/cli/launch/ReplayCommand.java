package rempi.cli.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.ReplayJudge;
import rempi.core.status.StatusFolder;
import rempi.core.status.Supervision;
import rempi.core.status.Verdict;

@Command(
    description = "Repeats a recorded run. With no command, runs the recorded one.",
    customSynopsis = "rempi_replay [FLAG...] [VAR=value...] [COMMAND...]",
    footer = "%nExample: rempi_replay REMPI_DIR=run1",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Invocation invocation = Invocation.of(spec, words);
    Settings settings = invocation.settingsFor(Mode.REPLAY);
    Recording recording = Recording.open(settings.dir());
    for (RankSummary rank : recording.ranks()) {
      rank.requireUsable(settings.salvage());
    }
    UserCommand command =
        (invocation.command().isEmpty()
                ? recordedCommand(settings.dir(), invocation)
                : UserCommand.of(invocation))
            .requireFound();
    Path statusDir = settings.statusDir();
    StatusFolder status =
        StatusFolder.forLauncher(
            statusDir == null ? Files.createTempDirectory("rempi-replay") : statusDir);
    Supervision supervision = new Supervision(settings, new ReplayJudge(recording), status);
    long run = recording.ranks().get(0).header().run();
    return new Job(command, invocation.forRanks(settings, run, status))
        .await(supervision, supervision::conclude);
  }

  private static UserCommand recordedCommand(Path dir, Invocation invocation) throws IOException {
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
