package rempi.cli.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rempi.cli.inspect.Json;
import rempi.cli.launch.CommandWords;
import rempi.cli.launch.Launcher;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.VariableFlags;
import rempi.core.check.Finding;
import rempi.core.check.Report;
import rempi.core.check.Usage;
import rempi.core.settings.Variable;
import rempi.core.status.ExitStatus;
import rempi.core.status.Supervision;
import rempi.core.status.Verdict;

@Command(
    description =
        "Records a command with a barrier before each collective, and looks for misuse of MPI.",
    customSynopsis = "rempi check [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi check --sync-send mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class CheckCommand implements Callable<Integer> {
  /** {@code failure} is what ended the job, if that is no finding and no deadlock. */
  record Summary(
      int status,
      @Nullable String deadlock,
      @Nullable String failure,
      List<Finding> findings,
      List<Usage> ranks) {}

  @Option(
      names = "--json",
      description = "Print JSON. The program's output then goes to standard error, after the run.")
  private boolean json;

  @Mixin private final CommandWords words = new CommandWords();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Launcher launcher = new Launcher(words.invocation()).with(Variable.REMPI_CHECK, "on");
    if (!json) {
      return launcher.record();
    }
    var supervision = new AtomicReference<@Nullable Supervision>();
    try (Scratch scratch = new Scratch("rempi-check")) {
      Path log = scratch.dir().resolve("output");
      int status = launcher.observedBy(supervision::set).capturedIn(log).record();
      Files.copy(log, System.err);
      Json.print(summary(status, supervision.get()));
      return status;
    }
  }

  private static Summary summary(int status, @Nullable Supervision supervision) {
    Verdict verdict = supervision == null ? null : supervision.conclusion();
    Report report = supervision == null ? null : supervision.report();
    String message = verdict == null || verdict.message().isEmpty() ? null : verdict.message();
    boolean hung = verdict != null && verdict.status() == ExitStatus.DEADLOCK;
    return new Summary(
        status,
        hung ? message : null,
        hung ? null : message,
        report == null ? List.of() : report.findings(),
        report == null ? List.of() : report.usage());
  }
}
