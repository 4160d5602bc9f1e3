package rempi.cli.analyze;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rempi.cli.graph.Store;
import rempi.cli.graph.Trace;
import rempi.cli.launch.CommandWords;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.Progress;
import rempi.cli.launch.Reruns;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.Shell;
import rempi.cli.launch.UsageException;
import rempi.cli.launch.UserCommand;
import rempi.cli.launch.VariableFlags;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.settings.Mode;
import rempi.core.status.Verdict;

@Command(
    description =
        "Measures how much runs differ, where, and which calls cause it. Records the runs, replays"
            + " them to trace them, and writes a report.",
    customSynopsis = {
      "rempi analyze --out DIR [FLAG...] [VAR=value...] COMMAND...",
      "       rempi analyze --out DIR [FLAG...] --recordings FOLDER FOLDER..."
    },
    footer = {
      "%nExample: rempi analyze --runs 10 --out report mpjrun -np 4 -cp app.jar Main",
      "Example: rempi analyze --sweep n=2:8:2 --out report mpjrun -np {n} Main"
    },
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class AnalyzeCommand implements Callable<Integer> {
  private static final int MAX_RUNS = 500;

  @Mixin private final Reruns reruns = new Reruns();
  @Mixin private final Analysis analysis = new Analysis();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The report's folder.")
  private Path out;

  @Option(names = "--runs", paramLabel = "N", description = "For each swept value. Default: 10.")
  private int runs = 10;

  @Option(
      names = "--sweep",
      paramLabel = "NAME=VALUES",
      description = "Puts each of 0,20,50 or of FIRST:LAST:STEP for {NAME} in the command.")
  private @Nullable String sweepText;

  @Option(names = "--recordings", description = "Takes these recordings, and makes none.")
  private boolean takesRecordings;

  @Mixin private final CommandWords words = new CommandWords();

  private long nextSeed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    UsageException.requireWithin("--runs", runs, 2, MAX_RUNS);
    analysis.checkOptions();
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new UsageException("--out must be a folder, but " + out + " is a file.");
    }
    Report report = takesRecordings ? analyseRecordings() : analyseCommand();
    ReportFiles.write(report, out);
    Verdict.say(Wording.summary(report));
    Verdict.say("The report is " + Shell.quote(out.resolve("report.html")));
    return 0;
  }

  private Report analyseRecordings() throws IOException, InterruptedException {
    if (words.asTyped().size() < 2 || sweepText != null) {
      throw new UsageException("--recordings takes two folders or more, and no --sweep.");
    }
    List<Path> dirs = words.asTyped().stream().map(Path::of).toList();
    if (dirs.stream().map(dir -> Recording.open(dir).ranks().size()).distinct().count() > 1) {
      throw new UsageException(
          "The recordings differ in their number of ranks. Name runs of one job.");
    }
    try (Scratch scratch = new Scratch(out, "scratch");
        Store store = new Store(scratch.dir());
        Progress progress = new Progress("Analysing", dirs.size())) {
      List<Analysis.Run> traced = new ArrayList<>();
      for (Path dir : dirs) {
        traced.add(trace("run-" + (traced.size() + 1), dir, scratch, store));
        progress.step();
      }
      analysis.add(null, traced, store, out);
    }
    return analysis.report(UserCommand.recordedIn(dirs.get(0)).orElseThrow().toString(), null);
  }

  private Report analyseCommand() throws IOException, InterruptedException {
    Invocation invocation = words.invocation();
    nextSeed = invocation.settingsFor(Mode.RECORD).tools().noise();
    Sweep sweep = sweepText == null ? null : Sweep.parse(sweepText);
    UserCommand unused =
        UserCommand.toRun(
            sweep == null ? invocation : sweep.apply(invocation, sweep.values().get(0)));
    try (Scratch scratch = new Scratch(out, "scratch");
        Progress progress =
            new Progress("Analysing", runs * (sweep == null ? 1 : sweep.values().size()))) {
      if (sweep == null) {
        analyseGroup(invocation, null, "", scratch, progress);
      } else {
        for (BigDecimal value : sweep.values()) {
          String prefix = sweep.name() + "=" + value.toPlainString() + "-";
          analyseGroup(
              sweep.apply(invocation, value), value.doubleValue(), prefix, scratch, progress);
        }
      }
    }
    return analysis.report(
        UserCommand.of(invocation).toString(), sweep == null ? null : sweep.name());
  }

  private void analyseGroup(
      Invocation invocation,
      @Nullable Double value,
      String prefix,
      Scratch scratch,
      Progress progress)
      throws IOException, InterruptedException {
    reruns.forgetFirstRun();
    try (Store store = new Store(scratch.dir())) {
      List<Analysis.Run> traced = new ArrayList<>();
      for (int run = 1; run <= runs; run++) {
        String name = prefix + "run-" + run;
        Path dir = out.resolve("runs").resolve(name);
        int unused = reruns.record(invocation, dir, nextSeed == 0 ? 0 : nextSeed++);
        traced.add(trace(name, dir, scratch, store));
        progress.step();
      }
      analysis.add(value, traced, store, out);
    }
  }

  private static Analysis.Run trace(String name, Path dir, Scratch scratch, Store store)
      throws IOException, InterruptedException {
    return new Analysis.Run(
        name, dir, ending(Recording.open(dir)), Trace.ofReplay(dir, scratch.dir(), store));
  }

  private static String ending(Recording recording) {
    for (Ending.How how :
        List.of(Ending.How.THREW, Ending.How.EXITED, Ending.How.CUT, Ending.How.STOPPED)) {
      for (RankSummary rank : recording.ended(how)) {
        if (how != Ending.How.EXITED || rank.ending().exitStatus() != 0) {
          return "rank " + rank.header().rank() + " " + rank.ending();
        }
      }
    }
    return Wording.FINISHED;
  }
}
