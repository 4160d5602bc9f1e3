package rempi.core.clock;

import java.nio.ByteBuffer;

/**
 * One thread's Lamport clock, and the chain that its next message continues.
 *
 * <p>A chain is a single causal path: a thread adopts the chain of each message it receives, and
 * passes it on in its first send only. Any other send starts a chain, named by its thread and
 * clock. So of two messages on one chain, the later was provably sent after the earlier was
 * received.
 */
public final class LamportClock {
  /** Three longs: the sender's clock, and the thread and the clock at which the chain began. */
  public static final int STAMP_BYTES = 3 * Long.BYTES;

  private static final long NO_CHAIN = -1;

  private final long self;
  private long time;
  private long chainOrigin = NO_CHAIN;
  private long chainStart;
  private boolean mayContinueChain;
  private long messageTime;

  public LamportClock(int rank, int thread) {
    self = (long) rank << 32 | thread;
  }

  /** Writes the stamp for a message that is being sent. */
  public void send(ByteBuffer message, int at) {
    message.putLong(at, time);
    message.putLong(at + 8, mayContinueChain ? chainOrigin : self);
    message.putLong(at + 16, mayContinueChain ? chainStart : time);
    mayContinueChain = false;
    time++;
  }

  /** Reads the stamp of a message that has been received. */
  public void receive(ByteBuffer message, int at) {
    messageTime = message.getLong(at);
    chainOrigin = message.getLong(at + 8);
    chainStart = message.getLong(at + 16);
    mayContinueChain = true;
    time = Math.max(time, messageTime) + 1;
  }

  public long time() {
    return time;
  }

  /** The clock on the last message received. */
  public long messageTime() {
    return messageTime;
  }

  /** With {@link #chainStart}, the chain of the last message received; negative if it had none. */
  public long chainOrigin() {
    return chainOrigin;
  }

  public long chainStart() {
    return chainStart;
  }
}
