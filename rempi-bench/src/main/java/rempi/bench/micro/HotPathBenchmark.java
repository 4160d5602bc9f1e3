package rempi.bench.micro;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Envelope;
import rempi.core.rank.RankThread;
import rempi.core.rank.RecordingRank;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/**
 * What recording adds to one call, with a real file and its encoder running, but no MPI library.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls open.
public class HotPathBenchmark {
  private static final long ANY_SOURCE = Envelope.of(Call.ANY, 0);

  private final ByteBuffer stamp = ByteBuffer.allocateDirect(LamportClock.STAMP_BYTES);
  private Path dir;
  private RecordingRank rank;
  private RankThread thread;
  private Thread encoder;
  private volatile boolean closed;
  private int sender;

  @Setup(Level.Trial)
  public void open() throws IOException {
    dir = Files.createTempDirectory("rempi-bench");
    encoder = new Thread(this::encode);
    Settings settings = Settings.parse(Map.of(Variable.REMPI_DIR, dir.toString()));
    rank = new RecordingRank(settings, 1, 0, 8, null, () -> LockSupport.unpark(encoder));
    encoder.start();
    thread = rank.mainThread(Thread.currentThread());
  }

  @TearDown(Level.Trial)
  public void close() throws InterruptedException {
    closed = true;
    LockSupport.unpark(encoder);
    encoder.join();
    RecordingFolder.rankFiles(dir).values().stream().map(Path::toFile).forEach(File::delete);
    dir.toFile().delete();
  }

  @Benchmark
  public void send() {
    thread.enter(Op.SEND, 0, 1, 0, 1, 5);
    thread.traffic().send(thread.traffic().blockingSend, 0, 1, 0, 5, 4);
    thread.clock().send(stamp, 0);
    thread.traffic().complete(thread.traffic().blockingSend);
    thread.leave();
  }

  @Benchmark
  public void wildcardReceive() {
    sender = sender * 1_103_515_245 + 12_345;
    thread.enter(Op.RECV, 0, Call.ANY, 0, 1, 5);
    thread.traffic().receive(thread.traffic().blockingReceive, 0, Call.ANY, 0, 5, 4);
    long selector = thread.matcher().beforeReceive(0, ANY_SOURCE);
    stamp.putLong(Long.BYTES, sender >>> 1);
    thread.clock().receive(stamp, 0);
    thread.traffic().received(thread.traffic().blockingReceive, sender >>> 29, 0);
    thread.matcher().afterReceive(0, selector, Envelope.of(sender >>> 29, 0));
    thread.leave();
  }

  @Benchmark
  public void missedPoll() {
    thread.enter(Op.IPROBE, 0, Call.ANY, 0, 0, 0);
    thread
        .matcher()
        .afterProbe(0, thread.matcher().beforeProbe(0, ANY_SOURCE, true), true, Envelope.NONE);
    thread.leave();
  }

  private void encode() {
    while (!closed) {
      rank.maintain();
      LockSupport.park();
    }
  }
}
