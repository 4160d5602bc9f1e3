package rempi.agent.mpj.binding;

import java.lang.reflect.Array;
import java.util.Arrays;
import mpi.Datatype;
import org.jspecify.annotations.Nullable;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Op;

/**
 * What the innermost send or receive of a call says of its message, which the device is not told.
 */
final class Message {
  private Op op = Op.OTHER;
  private @Nullable Object buffer;
  private int offset;
  private int count;
  private @Nullable Datatype datatype;

  void set(Op op, @Nullable Object buffer, int offset, int count, @Nullable Datatype datatype) {
    this.op = op;
    this.buffer = buffer;
    this.offset = offset;
    this.count = count;
    this.datatype = datatype;
  }

  /** The program's buffer must not outlive the call on our account. */
  void clear() {
    buffer = null;
  }

  boolean isStandardSend() {
    return op == Op.SEND || op == Op.ISEND;
  }

  /** Whether MPJ has copied it, and the program has no more to do with it. */
  boolean isBuffered() {
    return op == Op.BSEND || op == Op.IBSEND;
  }

  int type(MpjBinding binding) {
    return binding.typeCode(datatype);
  }

  long bytes(MpjBinding binding) {
    return binding.bytes(count, datatype);
  }

  /** Lets a check see whether the program writes to the buffer before the send is over. */
  void watch(Transfer send) {
    Object array = buffer;
    boolean borrows = op == Op.ISEND || op == Op.ISSEND || op == Op.IRSEND;
    if (borrows
        && array != null
        && array.getClass().isArray()
        && array.getClass().getComponentType().isPrimitive()
        && datatype != null
        && datatype.Size() == datatype.Extent()) {
      int from = offset + datatype.Lb();
      int length = count * datatype.Size();
      send.watch(
          () -> {
            Object copy = Array.newInstance(array.getClass().getComponentType(), length);
            System.arraycopy(array, from, copy, 0, length);
            return Arrays.deepHashCode(new Object[] {copy});
          });
    }
  }
}
