package rempi.bench.micro;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import rempi.bench.simulation.Pattern;
import rempi.bench.simulation.Receive;
import rempi.codec.encoding.ClockRuns;
import rempi.codec.encoding.Encoding;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Rows;

/** Millions of receives a second, through one full block. Encoding includes folding runs. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(CodecBenchmark.ROWS)
// Without a touched heap, decoding measures the kernel's page faults.
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls prepare.
public class CodecBenchmark {
  static final int ROWS = 65_536;

  @Param public Encoding encoding;
  @Param public Pattern pattern;

  /** Thousands fit in the heap only for a race or a farm. */
  @Param("64")
  public int ranks;

  private final Rows folded = new Rows();
  private RowCodec codec;
  private Rows journal;
  private byte[] block;
  private int rowCount;

  @Setup
  public void prepare() {
    // In a race or a farm rank 0 has all the receives; in the others each rank has its share.
    boolean oneReceiver = pattern == Pattern.RACE || pattern == Pattern.FARM;
    int receives = Math.multiplyExact(ROWS + ROWS / 8, oneReceiver ? 1 : ranks);
    List<Receive> first = pattern.simulate(ranks, receives, 1).get(0);
    journal = Receive.journal(first.subList(0, ROWS));
    codec = new RowCodec(encoding, true);
    rowCount = ClockRuns.fold(journal, encoding, folded).size();
    block = encode();
  }

  @Benchmark
  public byte[] encode() {
    return codec.encode(ClockRuns.fold(journal, encoding, folded));
  }

  @Benchmark
  public Rows decode() {
    return RowCodec.decode(block, 0, block.length, rowCount);
  }
}
