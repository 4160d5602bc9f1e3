package rempi.codec.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import rempi.codec.encoding.Encoding;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.journal.JournalWriter;

/** Writes random rows from three threads, and remembers them. */
final class SampleFile implements AutoCloseable {
  private static final int THREADS = 3;

  final Map<Integer, List<List<Long>>> outcomes = new TreeMap<>();

  private final RankFileWriter writer;
  private final List<JournalWriter> threads = new ArrayList<>();
  private final Random random;

  SampleFile(Path path, Encoding encoding, int rowsPerChunk, long seed) {
    random = new Random(seed);
    writer =
        new RankFileWriter(
            new Header(7, 1, 4, encoding, true, List.of(1, 2)), rowsPerChunk, this::maintain);
    writer.create(path);
    writer.text("Main.main(Main.java:12)");
    writer.text("Main.main(Main.java:34)");
    writer.note("end", "finished");
    while (threads.size() < THREADS) {
      threads.add(writer.newWriter(threads.size()));
    }
  }

  SampleFile append(int rows) {
    for (int i = 0; i < rows; i++) {
      int thread = random.nextInt(THREADS);
      int source = random.nextInt(8);
      long misses = random.nextInt(10) == 0 ? random.nextLong(1L << 40) : 0;
      threads.get(thread).append(Head.of(Kind.MATCH, 11, 1), 0, -2, 5, 0, source, 5, misses);
      List<List<Long>> own = outcomes.computeIfAbsent(thread, key -> new ArrayList<>());
      own.add(List.of((long) source, misses));
      threads.get(thread).advance(2L * own.size(), own.size());
    }
    return this;
  }

  static Map<Integer, List<List<Long>>> outcomesIn(RankFile file) {
    Map<Integer, List<List<Long>>> found = new TreeMap<>();
    for (int thread : file.threads(Channel.OUTCOMES)) {
      for (Cursor rows = file.cursor(thread, Channel.OUTCOMES); rows.hasRow(); rows.advance()) {
        found
            .computeIfAbsent(thread, key -> new ArrayList<>())
            .add(List.of((long) rows.result(), rows.value()));
      }
    }
    return found;
  }

  static void seal(Path path) throws IOException {
    try (RankFile file = new RankFile(path)) {
      file.seal();
    }
  }

  private void maintain() {
    writer.maintain();
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
