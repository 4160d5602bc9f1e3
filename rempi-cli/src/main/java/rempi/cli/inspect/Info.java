package rempi.cli.inspect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rempi.cli.launch.UserCommand;
import rempi.codec.file.Header;
import rempi.codec.file.RankFile;
import rempi.core.rank.RecordingRank;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.trail.CallSites;
import rempi.core.values.Suspects;

@Command(
    description = "Summarises a recording.",
    footer = "%nExample: rempi info run1",
    mixinStandardHelpOptions = true)
public final class Info implements Callable<Integer> {
  record RankLine(int rank, int threads, long calls, long events, long bytes, String ending) {}

  /** The site is that of the first use, in the first of the ranks. */
  record Unrecorded(String source, String site, List<Integer> ranks) {}

  record Summary(
      String dir,
      String command,
      String library,
      int format,
      String encoding,
      long validationCode,
      long events,
      long bytes,
      List<RankLine> ranks,
      List<Unrecorded> unrecorded) {}

  @Mixin private final Target target = new Target();

  @Override
  public Integer call() throws IOException {
    Recording recording = Recording.open(target.dir());
    for (RankSummary rank : recording.ranks()) {
      if (rank.damage() != null) {
        throw new RecordingException(
            rank.damage() + " Run 'rempi verify' to see how much is good.");
      }
    }
    Summary summary = summarise(target.dir(), recording);
    if (target.json) {
      Json.print(summary);
    } else {
      print(summary);
    }
    return 0;
  }

  private static Summary summarise(Path dir, Recording recording) throws IOException {
    List<RankLine> lines = new ArrayList<>();
    Map<String, Unrecorded> unrecorded = new TreeMap<>();
    String library = "none";
    for (RankSummary rank : recording.ranks()) {
      try (RankFile file = RankSummary.open(rank.path())) {
        library = file.notes().getOrDefault(RecordingRank.LIBRARY_NOTE, library);
        Suspects.among(file.notes())
            .forEach(
                (source, site) ->
                    unrecorded
                        .computeIfAbsent(
                            source, key -> new Unrecorded(key, site, new ArrayList<>()))
                        .ranks
                        .add(rank.header().rank()));
        lines.add(
            new RankLine(
                rank.header().rank(),
                rank.threads(),
                rank.calls(),
                Events.count(file),
                Files.size(rank.path()),
                rank.ending().toString()));
      }
    }
    Header header = recording.ranks().get(0).header();
    return new Summary(
        dir.toString(),
        UserCommand.recordedIn(dir).map(UserCommand::toString).orElse("not kept"),
        library,
        Header.FORMAT,
        header.encoding().name().toLowerCase(Locale.ROOT).replace('_', '-')
            + (header.zstd() ? " + zstd" : ""),
        recording.globalCode(),
        lines.stream().mapToLong(RankLine::events).sum(),
        lines.stream().mapToLong(RankLine::bytes).sum(),
        lines,
        List.copyOf(unrecorded.values()));
  }

  private static void print(Summary summary) {
    String perEvent =
        summary.events == 0
            ? ""
            : String.format(
                Locale.ROOT, ", %.3f bits per event", 8.0 * summary.bytes / summary.events);
    System.out.println("Recording:        " + summary.dir);
    System.out.println("Command:          " + summary.command);
    System.out.println("MPI library:      " + summary.library);
    System.out.println("Encoding:         " + summary.encoding + ", format " + summary.format);
    System.out.println("Validation code:  " + summary.validationCode);
    System.out.println(
        "Size:             "
            + summary.ranks.size()
            + " ranks, "
            + summary.events
            + " events, "
            + summary.bytes
            + " bytes"
            + perEvent);
    for (Unrecorded used : summary.unrecorded) {
      String ranks =
          used.ranks.size() == summary.ranks.size() ? "every rank" : "ranks " + used.ranks;
      System.out.println(
          "Not recorded:     " + used.source + ", in " + ranks + CallSites.at(used.site));
    }
    System.out.println("\n  rank  threads         calls        events         bytes  ending");
    for (RankLine line : summary.ranks) {
      System.out.printf(
          Locale.ROOT,
          "%6d %8d %13d %13d %13d  %s%n",
          line.rank,
          line.threads,
          line.calls,
          line.events,
          line.bytes,
          line.ending);
    }
  }
}
