package rempi.cli.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import rempi.cli.launch.UsageException;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;

@Command(
    description = "Prints a recording's events.",
    footer = "%nExample: rempi dump --rank 0 run1",
    mixinStandardHelpOptions = true)
public final class Dump implements Callable<Integer> {
  private interface Sink {
    void accept(Event event) throws IOException;
  }

  @Mixin private final Target target = new Target();

  @Option(names = "--rank", split = ",", paramLabel = "RANK", description = "Only these ranks.")
  private List<Integer> only = List.of();

  @Override
  public Integer call() {
    List<RankSummary> all = Recording.open(target.dir()).ranks();
    for (int rank : only) {
      if (rank < 0 || rank >= all.size()) {
        throw UsageException.noSuchRank(rank, all.size());
      }
    }
    List<RankSummary> ranks = only.isEmpty() ? all : only.stream().map(all::get).toList();
    // Not System.out, which would hide that the reader has gone.
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8))) {
      if (target.json) {
        ObjectMapper json =
            new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
        try (SequenceWriter array = json.writerWithDefaultPrettyPrinter().writeValuesAsArray(out)) {
          write(ranks, array::write);
        }
      } else {
        write(ranks, event -> out.append(event.text()).append('\n'));
      }
    } catch (IOException e) {
      // As after "rempi dump | head".
      return 1;
    }
    for (RankSummary rank : ranks) {
      if (rank.damage() != null) {
        throw new RecordingException(rank.damage());
      }
    }
    return 0;
  }

  private static void write(List<RankSummary> ranks, Sink sink) throws IOException {
    for (RankSummary rank : ranks) {
      try (RankFile file = RankSummary.open(rank.path())) {
        for (Events.Sequence sequence : Events.sequencesIn(file)) {
          Events events = new Events(file, sequence);
          for (Event event = events.next(); event != null; event = events.next()) {
            sink.accept(event);
          }
        }
      }
    }
  }
}
