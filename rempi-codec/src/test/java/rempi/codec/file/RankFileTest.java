package rempi.codec.file;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.codec.encoding.Encoding;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.journal.JournalWriter;

class RankFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"ROWS, 1", "ORDER, 37", "CLOCK_DELTA, 1000", "ORDER, 65536"})
  void isWholeAtEveryMomentAndAfterSealing(Encoding encoding, int rowsPerChunk) throws IOException {
    Path path = folder.resolve("rank");
    try (var sample = new SampleFile(path, encoding, rowsPerChunk, rowsPerChunk)) {
      for (int round = 0; round < 12; round++) {
        assertHolds(sample.append(round * round * 5), path);
      }
      long unsealed = Files.size(path);
      SampleFile.seal(path);
      assertHolds(sample, path);
      assertThat(Files.size(path)).isLessThan(unsealed - 200_000);
    }
  }

  @Test
  void aWriteThatAKillToreIsIgnored() throws IOException {
    Path path = folder.resolve("rank");
    try (var sample = new SampleFile(path, Encoding.ORDER, 100, 1).append(1000)) {
      Files.write(path, new byte[] {Frame.CHUNK, 0, 0, 1, 0, 42}, APPEND);
      assertHolds(sample, path);
    }
  }

  @Test
  void theJournalStopsGrowing() throws IOException {
    Path path = folder.resolve("rank");
    try (var sample = new SampleFile(path, Encoding.ORDER, 10_000, 1).append(300_000)) {
      assertThat(Files.size(path)).isLessThan(300_000 * 40 / 5);
    }
  }

  @Test
  void lateMatchesAreFoundHoweverLateTheyCame() throws IOException {
    List<Long> posts =
        new ArrayList<>(LongStream.range(0, 5_000).filter(post -> post % 7 != 0).boxed().toList());
    Collections.shuffle(posts.subList(0, 2_000), new Random(1));
    Collections.rotate(posts, -3);
    Path path = folder.resolve("rank");
    RankFileWriter[] writer = new RankFileWriter[1];
    writer[0] =
        new RankFileWriter(
            new Header(1, 0, 1, Encoding.ORDER, true, List.of()), 50, () -> writer[0].maintain());
    writer[0].create(path);
    JournalWriter journal = writer[0].newWriter(0);
    posts.forEach(
        post ->
            journal.append(
                Head.of(Kind.LATE_MATCH, 0, 0), 0, -2, 0, 0, post.intValue() % 13, 0, post));
    writer[0].close();

    try (RankFile file = new RankFile(path)) {
      LateMatches matches = file.lateMatches();
      for (long post = 0; post < 4_999; post++) {
        Cursor match = matches.from(post);
        assertThat(match.value()).isEqualTo(post % 7 == 0 ? post + 1 : post);
        assertThat(match.result()).isEqualTo(match.value() % 13);
      }
      assertThat(matches.from(5_000)).isNull();
    }
  }

  private static void assertHolds(SampleFile sample, Path path) throws IOException {
    try (RankFile file = new RankFile(path)) {
      assertThat(file.damage()).isNull();
      assertThat(file.text(2)).isEqualTo("Main.main(Main.java:34)");
      assertThat(file.notes()).containsEntry("end", "finished");
      assertThat(SampleFile.outcomesIn(file)).isEqualTo(sample.outcomes);
      sample.outcomes.forEach(
          (thread, rows) -> {
            Cursor cut = file.cursor(thread, Channel.CHECKS);
            assertThat(cut.hasRow()).isTrue();
            assertThat(List.of(cut.kind(), cut.value(), cut.detail()))
                .isEqualTo(List.of(Kind.CUT, 2L * rows.size(), rows.size()));
          });
    }
  }
}
