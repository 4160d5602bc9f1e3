package rempi.core.trail;

import java.nio.ByteBuffer;

/** The hash behind checkpoints and validation codes. Its values are part of the format. */
public final class RollingHash {
  private static final long FIRST = 0x9E3779B97F4A7C15L;
  private static final long SECOND = 0xC2B2AE3D27D4EB4FL;
  private static final long THIRD = 0x165667B19E3779F9L;

  private RollingHash() {}

  public static long fold(long hash, long word) {
    return Long.rotateLeft((hash ^ word) * FIRST + THIRD, 29);
  }

  /** Folds in bytes, read in the buffer's order, without moving its position. */
  public static long fold(long hash, ByteBuffer bytes, int from, int length) {
    int end = from + length;
    for (; from + Long.BYTES <= end; from += Long.BYTES) {
      hash = fold(hash, bytes.getLong(from));
    }
    long rest = 0;
    for (; from < end; from++) {
      rest = rest << 8 | (bytes.get(from) & 0xFF);
    }
    return fold(hash, rest);
  }

  static long ofCall(int op, int comm, int peer, int tag, int count, int type) {
    return pair(count, op << 8 | type) * FIRST + pair(comm, peer) * SECOND + tag * THIRD;
  }

  public static long pair(int high, int low) {
    return (long) high << 32 | (low & 0xFFFFFFFFL);
  }
}
