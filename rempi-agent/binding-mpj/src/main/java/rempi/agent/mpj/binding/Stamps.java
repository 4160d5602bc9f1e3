package rempi.agent.mpj.binding;

import static rempi.core.clock.LamportClock.STAMP_BYTES;

import java.nio.ByteBuffer;
import java.util.Arrays;
import mpjbuf.Buffer;
import mpjbuf.BufferFactory;
import mpjbuf.NIOBuffer;
import rempi.core.clock.LamportClock;

/**
 * Puts a clock's stamp on each message and takes it off before MPJ unpacks. It goes after the
 * primitive data where that is safe, and otherwise after the serialized objects, which is slower. A
 * spare byte of the first section's header says which.
 */
final class Stamps {
  private static final int SPARE_BYTE = 1;
  private static final byte AFTER_DATA = 1;
  private static final byte AFTER_OBJECTS = 2;

  /** MPJ's pool has buffers of this size and up, each one byte short of a power of two. */
  private static final int SMALLEST_BUFFER = 127;

  private Stamps() {}

  /** Returns the buffer to send. One that is not the message's own may be in other sends too. */
  static Buffer attach(Buffer message, boolean isOwnBuffer, LamportClock clock) {
    int size = message.getSize();
    if (size < Buffer.SECTION_OVERHEAD) {
      // The device refuses it.
      return message;
    }
    ByteBuffer bytes = bytes(message);
    int end = message.offset() + size;
    // Every buffer of the pool that would hold the message must hold the stamp too.
    boolean fitsReceiver =
        Integer.highestOneBit(size | SMALLEST_BUFFER)
            == Integer.highestOneBit((size + STAMP_BYTES) | SMALLEST_BUFFER);
    if (isOwnBuffer && fitsReceiver && end + STAMP_BYTES <= bytes.capacity()) {
      bytes.put(message.offset() + SPARE_BYTE, AFTER_DATA);
      clock.send(bytes, end);
      message.setSize(size + STAMP_BYTES);
      return message;
    }
    bytes.put(message.offset() + SPARE_BYTE, AFTER_OBJECTS);
    byte[] objects = message.getDynamicBuffer() == null ? new byte[0] : message.getDynamicBuffer();
    byte[] stamped = Arrays.copyOf(objects, objects.length + STAMP_BYTES);
    clock.send(ByteBuffer.wrap(stamped), objects.length);
    Buffer view = new Buffer(message.getStaticBuffer(), message.offset(), message.getCapacity());
    view.setSize(size);
    view.setDynamicBuffer(stamped);
    return view;
  }

  /**
   * Where to receive. A buffer that the program made outside the pool may have no room to spare.
   */
  static Buffer landingFor(Buffer buffer) {
    if (buffer.getStaticBuffer().getClass() != NIOBuffer.class) {
      return buffer;
    }
    int capacity = bytes(buffer).capacity() + STAMP_BYTES;
    return new Buffer(BufferFactory.create(capacity), 0, capacity);
  }

  /** Leaves the message in {@code buffer} as it was before {@link #attach}. */
  static void strip(Buffer landing, Buffer buffer, LamportClock clock) {
    ByteBuffer bytes = bytes(landing);
    int size = landing.getSize();
    byte[] objects = landing.getDynamicBuffer();
    if (bytes.get(SPARE_BYTE) == AFTER_DATA) {
      size -= STAMP_BYTES;
      clock.receive(bytes, size);
    } else {
      int length = objects.length - STAMP_BYTES;
      clock.receive(ByteBuffer.wrap(objects), length);
      objects = length == 0 ? null : Arrays.copyOf(objects, length);
    }
    if (landing != buffer) {
      bytes(buffer).put(0, bytes, 0, size);
      BufferFactory.destroy(landing.getStaticBuffer());
    }
    buffer.setSize(size);
    buffer.setDynamicBuffer(objects);
  }

  /** All of a buffer's memory. MPJ sets position and limit anew before each use. */
  static ByteBuffer bytes(Buffer buffer) {
    return ((NIOBuffer) buffer.getStaticBuffer()).getBuffer().clear();
  }
}
