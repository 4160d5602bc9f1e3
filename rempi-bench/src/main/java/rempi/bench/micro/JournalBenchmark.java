package rempi.bench.micro;

import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import rempi.codec.journal.Journal;
import rempi.codec.journal.JournalWriter;
import rempi.codec.journal.Segment;

/** An append to a journal of the default size, whose full segments are dropped and not encoded. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls open.
public class JournalBenchmark {
  private Journal journal;
  private JournalWriter writer;
  private int sender;

  @Setup
  public void open() {
    journal = new Journal(CodecBenchmark.ROWS, this::maintain);
    writer = journal.newWriter(0);
  }

  @Benchmark
  public void append() {
    writer.append(0, 0, 0, 0, 0, sender++, 0, 0);
  }

  private void maintain() {
    journal.recycle(journal.takeChunk());
    while (journal.wantsMemory()) {
      journal.add(new Segment(ByteBuffer.allocateDirect(Segment.BYTES), 0));
    }
  }
}
