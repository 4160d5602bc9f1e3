package rempi.agent.ompi.binding;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.RollingHash;

/** Checksums a message where the program has it: in an array or a direct buffer of any type. */
final class Payloads {
  private Payloads() {}

  /** Offset and length are in bytes. */
  static long fold(long hash, @Nullable Object buffer, int offset, long length) {
    if (buffer == null) {
      return hash;
    }
    if (buffer instanceof ByteBuffer bytes) {
      return RollingHash.fold(hash, bytes, 0, (int) Math.min(length, bytes.limit()));
    }
    int shift = elementShift(buffer);
    int available = buffer instanceof Buffer direct ? direct.limit() : Array.getLength(buffer);
    int end = (int) Math.min(available, (offset + length) >> shift);
    for (int i = offset >> shift; i < end; i++) {
      hash =
          RollingHash.fold(
              hash, buffer instanceof Buffer direct ? element(direct, i) : arrayElement(buffer, i));
    }
    return hash;
  }

  static long arrayBytes(Object array) {
    return (long) Array.getLength(array) << elementShift(array);
  }

  private static int elementShift(Object buffer) {
    if (buffer instanceof int[]
        || buffer instanceof IntBuffer
        || buffer instanceof float[]
        || buffer instanceof FloatBuffer) {
      return 2;
    }
    if (buffer instanceof double[]
        || buffer instanceof DoubleBuffer
        || buffer instanceof long[]
        || buffer instanceof LongBuffer) {
      return 3;
    }
    return buffer instanceof byte[] || buffer instanceof boolean[] || buffer instanceof ByteBuffer
        ? 0
        : 1;
  }

  private static long arrayElement(Object array, int i) {
    if (array instanceof int[] ints) {
      return ints[i];
    } else if (array instanceof double[] doubles) {
      return Double.doubleToRawLongBits(doubles[i]);
    } else if (array instanceof byte[] bytes) {
      return bytes[i];
    } else if (array instanceof long[] longs) {
      return longs[i];
    } else if (array instanceof float[] floats) {
      return Float.floatToRawIntBits(floats[i]);
    } else if (array instanceof char[] chars) {
      return chars[i];
    } else if (array instanceof short[] shorts) {
      return shorts[i];
    }
    return array instanceof boolean[] flags && flags[i] ? 1 : 0;
  }

  private static long element(Buffer buffer, int i) {
    if (buffer instanceof IntBuffer ints) {
      return ints.get(i);
    } else if (buffer instanceof DoubleBuffer doubles) {
      return Double.doubleToRawLongBits(doubles.get(i));
    } else if (buffer instanceof LongBuffer longs) {
      return longs.get(i);
    } else if (buffer instanceof FloatBuffer floats) {
      return Float.floatToRawIntBits(floats.get(i));
    } else if (buffer instanceof CharBuffer chars) {
      return chars.get(i);
    }
    return ((ShortBuffer) buffer).get(i);
  }
}
