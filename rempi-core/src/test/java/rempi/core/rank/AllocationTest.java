package rempi.core.rank;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Envelope;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

class AllocationTest {
  private static final long ANY_SOURCE = Envelope.of(Call.ANY, 0);
  private static final int ROUNDS = 300_000;

  private final ByteBuffer stamp = ByteBuffer.allocateDirect(LamportClock.STAMP_BYTES);
  private RecordingRank rank;
  private volatile boolean closed;

  @Test
  void recordingAllocatesNothingPerMessage(@TempDir Path dir) throws InterruptedException {
    Thread encoder = new Thread(this::encode);
    Settings settings = Settings.parse(Map.of(Variable.REMPI_DIR, dir.toString()));
    rank = new RecordingRank(settings, 1, 0, 8, null, () -> LockSupport.unpark(encoder));
    encoder.start();
    RankThread thread = rank.mainThread(Thread.currentThread());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    exchange(thread, 1_000);

    long before = threads.getCurrentThreadAllocatedBytes();
    exchange(thread, ROUNDS);
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    closed = true;
    LockSupport.unpark(encoder);
    encoder.join();
    rank.threadEnded(thread);
    rank.close();
    // The smallest object has 16 bytes. The journal's queues grow a few times.
    assertThat(allocated).isLessThan(ROUNDS / 10);
  }

  private void encode() {
    while (!closed) {
      rank.maintain();
      LockSupport.park();
    }
  }

  private void exchange(RankThread thread, int rounds) {
    for (int round = 0; round < rounds; round++) {
      int peer = round % 7 + 1;
      thread.enter(Op.SEND, 0, peer, 0, 1, 5);
      thread.traffic().send(thread.traffic().blockingSend, 0, peer, 0, 5, 4);
      thread.clock().send(stamp, 0);
      thread.traffic().complete(thread.traffic().blockingSend);
      thread.leave();

      thread.enter(Op.IPROBE, 0, Call.ANY, 0, 0, 0);
      thread
          .matcher()
          .afterProbe(0, thread.matcher().beforeProbe(0, ANY_SOURCE, true), true, Envelope.NONE);
      thread.leave();

      thread.enter(Op.RECV, 0, Call.ANY, 0, 1, 5);
      thread.traffic().receive(thread.traffic().blockingReceive, 0, Call.ANY, 0, 5, 4);
      thread.clock().receive(stamp, 0);
      thread.traffic().received(thread.traffic().blockingReceive, peer, 0);
      thread
          .matcher()
          .afterReceive(0, thread.matcher().beforeReceive(0, ANY_SOURCE), Envelope.of(peer, 0));
      thread.leave();
    }
  }
}
