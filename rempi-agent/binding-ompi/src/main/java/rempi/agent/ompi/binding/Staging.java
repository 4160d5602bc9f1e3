package rempi.agent.ompi.binding;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Lets a blocking call be made in its non-blocking form, which takes direct buffers only. An array
 * is packed into one, much as the library's own C code copies it.
 */
final class Staging {
  /** What to give the non-blocking call. */
  @Nullable Buffer buffer;

  int count;
  long type;

  private final Library library;
  private final Datatypes datatypes;
  private byte[] packed = new byte[0];
  private @Nullable ByteBuffer memory;

  Staging(Library library, Datatypes datatypes) {
    this.library = library;
    this.datatypes = datatypes;
  }

  /** A direct buffer is used as it is, unless {@code copy} is set. */
  Staging load(
      Communicator comm,
      @Nullable Object data,
      boolean direct,
      int offset,
      int elements,
      long dataType,
      boolean copy) {
    Datatypes.Layout layout = datatypes.layout(dataType);
    if (data == null || elements <= 0 || layout.size() == 0 || (direct && !copy)) {
      buffer = direct ? (Buffer) data : null;
      count = elements;
      type = dataType;
      return this;
    }
    if (!direct
        && offset + (elements - 1L) * layout.extent() + layout.end() > Payloads.arrayBytes(data)) {
      throw new ArrayIndexOutOfBoundsException(
          "The array is too short for " + elements + " elements");
    }
    count = Math.multiplyExact(elements, layout.size());
    type = datatypes.packed();
    if (memory == null || packed.length < count) {
      packed = new byte[Math.max(count, 2 * packed.length)];
      memory = ByteBuffer.allocateDirect(packed.length);
    }
    int unused =
        library.comms.pack(comm.handle, data, direct, offset, elements, dataType, packed, 0);
    buffer = memory.put(0, packed, 0, count);
    return this;
  }

  /** Gives the program what was received. The rest of a partial element stays as it was loaded. */
  void unload(
      Communicator comm,
      @Nullable Object data,
      boolean direct,
      int offset,
      long dataType,
      long bytes) {
    if (data != null && memory != null && buffer == memory) {
      int received = (int) Math.min(bytes, count);
      int size = datatypes.layout(dataType).size();
      memory.get(0, packed, 0, received);
      int unused =
          library.comms.unpack(
              comm.handle, packed, 0, data, direct, offset, (received + size - 1) / size, dataType);
    }
  }
}
