package rempi.agent.ompi;

import java.util.List;
import org.objectweb.asm.Type;

/**
 * Finds a native method's arguments. The signatures are regular: a buffer, its offset if it may be
 * an array, a count and a datatype, a base type again if it may be an array, then peer and tag.
 * Each answer is a parameter's index, or ABSENT.
 */
record Signature(List<Type> parameters) {
  static final int ABSENT = -1;

  private static final List<String> BUFFERS = List.of("Ljava/lang/Object;", "Ljava/nio/Buffer;");

  int firstBuffer() {
    return nextBuffer(0);
  }

  int lastBuffer() {
    int second = nextBuffer(firstBuffer() + 1);
    return second == ABSENT ? firstBuffer() : second;
  }

  int offset(int buffer) {
    return mayBeArray(buffer) ? buffer + 2 : ABSENT;
  }

  int type(int buffer) {
    for (int i = buffer; buffer != ABSENT && i < parameters.size(); i++) {
      if (parameters.get(i).equals(Type.LONG_TYPE)) {
        return i;
      }
    }
    return ABSENT;
  }

  /** Absent too where each rank has a count of its own. */
  int count(int buffer) {
    int count = type(buffer) - 1;
    return count >= 0 && parameters.get(count).equals(Type.INT_TYPE) ? count : ABSENT;
  }

  int peer(int buffer) {
    return type(buffer) + (mayBeArray(buffer) ? 2 : 1);
  }

  int reduction() {
    return parameters.indexOf(Type.getObjectType("mpi/Op"));
  }

  int last() {
    return parameters.size() - 1;
  }

  private boolean mayBeArray(int buffer) {
    return buffer != ABSENT && parameters.get(buffer + 1).equals(Type.BOOLEAN_TYPE);
  }

  private int nextBuffer(int from) {
    for (int i = from; i < parameters.size(); i++) {
      if (BUFFERS.contains(parameters.get(i).getDescriptor())) {
        return i;
      }
    }
    return ABSENT;
  }
}
