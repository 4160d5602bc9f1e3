package rempi.cli.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rempi.core.rank.RecordingRank;
import rempi.core.recording.FolderClaim;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.RecordJudge;
import rempi.core.status.StatusFolder;
import rempi.core.status.Supervision;
import rempi.core.status.Verdict;

@Command(
    description = "Runs a command and records its Java ranks.",
    customSynopsis = "rempi_record [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi_record REMPI_DIR=run1 mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class RecordCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Invocation invocation = Invocation.of(spec, words);
    Settings settings = invocation.settingsFor(Mode.RECORD);
    if (invocation.command().isEmpty()) {
      throw new UsageException("Name the command to record, as in: rempi_record mpjrun -np 4 Main");
    }
    UserCommand command = UserCommand.of(invocation).requireFound();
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
      return new Job(command, Map.of()).await(null, commandStatus -> ExitStatus.BAD_RECORDING);
    }
    try (claim) {
      Supervision supervision = new Supervision(settings, new RecordJudge(settings.dir()), status);
      return new Job(command, invocation.forRanks(settings, claim.run(), status))
          .await(
              supervision,
              commandStatus -> {
                claim.sealOnceRanksAreGone();
                return supervision.conclude(commandStatus);
              });
    }
  }
}
