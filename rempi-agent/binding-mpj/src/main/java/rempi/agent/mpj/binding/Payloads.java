package rempi.agent.mpj.binding;

import java.nio.ByteBuffer;
import mpjbuf.Buffer;
import rempi.core.settings.PayloadCheck;
import rempi.core.trail.RollingHash;
import rempi.core.trail.Trail;

/**
 * Checksums a received message, around the padding that holds whatever was in the buffer before.
 */
final class Payloads {
  /** By MPJ's type code. Later types keep their elements among the serialized objects. */
  private static final int[] ELEMENT_BYTES = {1, 2, 2, 1, 4, 8, 4, 8};

  private Payloads() {}

  static void observe(Buffer message, PayloadCheck check, Trail trail) {
    if (check == PayloadCheck.OFF) {
      return;
    }
    ByteBuffer bytes = Stamps.bytes(message);
    int size = message.getSize();
    int budget = check.bytes();
    long hash = size;
    for (int header = 0; header + Buffer.SECTION_OVERHEAD <= size && budget > 0; ) {
      int type = bytes.get(header);
      int elements = bytes.getInt(header + Integer.BYTES);
      int start = header + Buffer.SECTION_OVERHEAD;
      long declared =
          type >= 0 && type < ELEMENT_BYTES.length ? (long) elements * ELEMENT_BYTES[type] : 0;
      int length = (int) Math.max(0, Math.min(declared, size - start));
      hash =
          RollingHash.fold(
              RollingHash.fold(hash, RollingHash.pair(type, elements)),
              bytes,
              start,
              Math.min(length, budget));
      budget -= length;
      header = (start + length + Buffer.ALIGNMENT_UNIT - 1) & -Buffer.ALIGNMENT_UNIT;
    }
    byte[] objects = message.getDynamicBuffer();
    if (objects != null) {
      // Serialized objects begin with their class, so the end says more about their data.
      int length = Math.min(objects.length, check.bytes());
      hash =
          RollingHash.fold(
              hash + objects.length, ByteBuffer.wrap(objects), objects.length - length, length);
    }
    trail.observeData(hash);
  }
}
