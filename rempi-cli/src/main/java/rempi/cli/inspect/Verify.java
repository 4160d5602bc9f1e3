package rempi.cli.inspect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.recording.RecordingFolder;
import rempi.core.status.ExitStatus;

@Command(
    description = "Checks and decodes every byte of a recording, and says how much is good.",
    footer = "%nExample: rempi verify run1",
    mixinStandardHelpOptions = true)
public final class Verify implements Callable<Integer> {
  record FileReport(
      String file,
      long bytes,
      long goodBytes,
      long goodEvents,
      long goodCalls,
      @Nullable String problem) {}

  /** The problem is one of the files as a set, or one that leaves nothing to replay. */
  record Report(boolean intact, @Nullable String problem, List<FileReport> files) {}

  @Mixin private final Target target = new Target();

  @Override
  public Integer call() throws IOException {
    List<FileReport> files = new ArrayList<>();
    for (Path file : RecordingFolder.rankFiles(target.dir()).values()) {
      files.add(check(file));
    }
    String problem = null;
    try {
      Recording unused = Recording.open(target.dir());
    } catch (RecordingException e) {
      problem = e.getMessage();
    }
    Report report =
        new Report(
            problem == null && files.stream().allMatch(file -> file.problem == null),
            problem,
            files);
    if (target.json) {
      Json.print(report);
    } else {
      print(report);
    }
    return report.intact ? 0 : ExitStatus.BAD_RECORDING;
  }

  private static FileReport check(Path path) throws IOException {
    String name = path.getFileName().toString();
    try (RankFile file = RankSummary.open(path)) {
      RankSummary summary = RankSummary.of(file);
      return new FileReport(
          name,
          Files.size(path),
          file.goodBytes(),
          Events.count(file),
          summary.calls(),
          summary.damage());
    } catch (RecordingException e) {
      return new FileReport(name, path.toFile().length(), 0, 0, 0, e.getMessage());
    }
  }

  private static void print(Report report) {
    for (FileReport file : report.files) {
      String good = file.goodEvents + " events in " + file.goodCalls + " calls";
      System.out.println(
          file.problem == null
              ? file.file + ": intact, " + good
              : file.problem
                  + " Good: "
                  + file.goodBytes
                  + " of "
                  + file.bytes
                  + " bytes, "
                  + good
                  + ".");
    }
    if (report.intact) {
      System.out.println("The recording is intact.");
    } else if (report.problem == null) {
      System.out.println(
          "The recording is damaged. Replay its good part with: rempi_replay --salvage");
    } else {
      System.out.println("The recording cannot be replayed: " + report.problem);
    }
  }
}
