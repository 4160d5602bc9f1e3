package rempi.bench.programs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rempi.bench.baseline.Event;
import rempi.bench.baseline.RempiRows;
import rempi.codec.event.Channel;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.RankFile;
import rempi.core.recording.RecordingFolder;

@Command(
    name = "recorded-sizes",
    mixinStandardHelpOptions = true,
    description =
        "Records real runs, and prints their whole files' size beside ReMPI's rows + zlib for the same receives.")
public final class RecordedSizesCommand implements Callable<Integer> {
  @Option(names = "--dev", description = "One of MPJ's devices, or " + Commands.OPEN_MPI + ".")
  private String device = "multicore";

  @Option(names = "--np")
  private int ranks = 8;

  @Option(names = "--set", description = "VAR=value for the recording.")
  private List<String> variables = List.of();

  @Option(
      names = "--peer",
      description =
          "The path of the C++ ReMPI's librempi.so, to add the size of its files for another run on Open MPI, with gzip.")
  private @Nullable String peer;

  @Parameters(
      description = "Examples with their arguments. The defaults make 400,000 receives at 8 ranks.")
  private List<String> programs =
      List.of("Race 57143", "TaskFarm 400000", "Halo 12500", "Token 400000");

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.printf(
        "%-18s %9s %9s %10s %12s %7s%n",
        "program", "receives", "bytes", "bits each", "rows + zlib", "ratio");
    try (var commands = new Commands()) {
      for (String program : programs) {
        List<String> job = new ArrayList<>(Commands.example(device, ranks, program));
        job.remove(Commands.TIMED);
        Commands.Result unused =
            commands.record(Stream.concat(variables.stream(), job.stream()).toList());
        report(program, commands.recording());
        if (peer != null) {
          unused = commands.underPeer(peer, 0, List.of("REMPI_GZIP=1"), job);
          System.out.printf(
              "%-28s %9d%n", "  under the C++ ReMPI", bytesIn(commands.peersRecording()));
        }
      }
    }
    return 0;
  }

  private static long bytesIn(Path dir) throws IOException {
    try (Stream<Path> files = Files.list(dir)) {
      return files.mapToLong(file -> file.toFile().length()).sum();
    }
  }

  private static void report(String program, Path dir) throws IOException {
    long bytes = 0;
    long receives = 0;
    long inRuns = 0;
    long baseline = 0;
    for (Path path : RecordingFolder.rankFiles(dir).values()) {
      bytes += Files.size(path);
      List<Event> events = new ArrayList<>();
      try (RankFile file = new RankFile(path)) {
        for (Channel channel : List.of(Channel.OUTCOMES, Channel.LATE_MATCHES)) {
          for (int thread : file.threads(channel)) {
            for (Cursor rows = file.cursor(thread, channel); rows.hasRow(); rows.advance()) {
              if (rows.kind() == Kind.EPOCH_SENDER) {
                inRuns += rows.count();
              } else if (rows.kind() != Kind.COMPLETION) {
                // One row per receive and none for sends, which is the least that ReMPI writes.
                events.add(new Event(Event.Type.POSTED_RECEIVE, 0, 1, rows.result(), 0, 0, false));
              }
            }
          }
        }
      }
      receives += events.size();
      baseline += RempiRows.deflatedSize(events);
    }
    double bits = 8.0 * bytes / (receives + inRuns);
    System.out.printf(Locale.ROOT, "%-18s %9d %9d %10.3f", program, receives + inRuns, bytes, bits);
    // A clock-ordered run does not tell its order, so the baseline covers the other receives.
    double theirs = 8.0 * baseline / (receives + inRuns);
    System.out.println(
        inRuns > receives
            ? ""
            : String.format(Locale.ROOT, " %12.3f %7.2f", theirs, bits / theirs));
  }
}
