package rempi.cli.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.Launcher;
import rempi.cli.launch.Log;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.UserCommand;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.settings.Variable;
import rempi.core.status.ExitStatus;
import rempi.core.tools.Step;

/** One run in full: its steps, who sent what each received, and when in logical time. */
public final class Trace {
  private final Steps steps;
  private final Store.Ints partners;
  private final Strands strands;
  private final Causality causality;

  Trace(Path dir, int ranks, LongBinaryOperator threadNames, Store store) throws IOException {
    steps = new Steps(dir, ranks, store);
    partners = Messages.pair(steps, store);
    strands = new Strands(steps, threadNames, store);
    causality = new Causality(steps, strands, partners, store);
  }

  /** Replays a recording with its own command. Throws unless that reproduces it. */
  public static Trace ofReplay(Path dir, Path scratch, Store store)
      throws IOException, InterruptedException {
    Recording recording = Recording.open(dir);
    if (UserCommand.recordedIn(dir).isEmpty()) {
      throw new RecordingException(
          "The recording in "
              + dir
              + " has no command to replay it with. Make it with rempi_record.");
    }
    Path traces = Files.createTempDirectory(scratch, "trace");
    Log log = new Log(traces.resolve("output"));
    int status =
        new Launcher(new Invocation(new EnumMap<>(Variable.class), Map.of(), List.of()))
            .with(Variable.REMPI_DIR, dir)
            .with(Variable.REMPI_TRACE, traces)
            .with(Variable.REMPI_ON_HANG, "exit")
            .capturedIn(log.file())
            .replay();
    if ((status == ExitStatus.BAD_RECORDING || status == ExitStatus.DIVERGED)
        && status != recording.exitStatus()) {
      throw new RecordingException("The replay of " + dir + " failed:" + log.tail());
    }
    Trace trace = new Trace(traces, recording.ranks().size(), new ThreadNames(recording), store);
    Scratch.delete(traces);
    return trace;
  }

  public Steps steps() {
    return steps;
  }

  /** The other end of the row's message, or {@link Steps#NONE}. */
  public int partner(int row) {
    return partners.get(row);
  }

  /** A row that is no vertex has the time of its thread's last. */
  public int time(int row) {
    return causality.times.get(row);
  }

  public boolean isVertex(int row) {
    return Causality.isVertex(steps.get(row).kind());
  }

  /** For each site at which the library chose something, a hash of all that it chose there. */
  public Map<String, Long> outcomesBySite() {
    Map<String, Long> all = new HashMap<>();
    for (Strands.Name name : strands.names()) {
      Map<String, Long> own = new HashMap<>();
      for (int index = strands.length(name) - 1; name.input() == null && index >= 0; index--) {
        Step step = steps.get(strands.row(name, index));
        if (step.kind().isOutcome()) {
          own.merge(steps.site(name.rank(), step), Causality.label(step), Hashes::of);
        }
      }
      long owner = Hashes.of(name.rank(), name.thread());
      own.forEach((site, hash) -> all.merge(site, Hashes.of(owner, hash), Long::sum));
    }
    return all;
  }

  Strands strands() {
    return strands;
  }

  long past(int row) {
    return causality.pasts.get(row);
  }
}
