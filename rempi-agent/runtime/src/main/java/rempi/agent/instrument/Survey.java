package rempi.agent.instrument;

import java.util.BitSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Finds the methods that an instrumenter may have to rewrite, so that the others are copied and
 * never parsed. It looks at every byte as if an instruction began there, which can only find too
 * many.
 */
public abstract class Survey {
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  private static final int METHOD_HANDLE = 15;

  private final BitSet constants = new BitSet();
  private boolean hasMethodReference;

  /** A first test, which spares decoding the names of most members. */
  protected abstract boolean mayConcern(String owner);

  /** Whether a use of this field or method must be rewritten. */
  protected abstract boolean concerns(String owner, String name, String descriptor);

  /** Whether a method must be rewritten whatever it uses. */
  protected boolean concerns(Members method) {
    return false;
  }

  /** Whether there is more to look for than uses: monitors, and the methods themselves. */
  protected boolean looksFurther() {
    return false;
  }

  /** The methods by their places in the class file. An object surveys one class. */
  public final BitSet methodsIn(ClassReader type) {
    readConstants(type);
    BitSet found = new BitSet();
    if (!constants.isEmpty() || looksFurther()) {
      Members method = Members.fieldsOf(type).thenMethods();
      for (int place = 0; method.next(); place++) {
        if (concerns(method) || isConcerned(type, method.code())) {
          found.set(place);
        }
      }
    }
    return found;
  }

  private void readConstants(ClassReader type) {
    char[] scratch = new char[type.getMaxStringLength()];
    for (int item = type.getItemCount() - 1; item > 0; item--) {
      int offset = type.getItem(item);
      int tag = offset == 0 ? 0 : type.readByte(offset - 1);
      if (tag == METHOD_HANDLE) {
        hasMethodReference |=
            concerns(type, type.getItem(type.readUnsignedShort(offset + 1)), scratch);
      } else if (tag >= FIELD && tag <= INTERFACE_METHOD && concerns(type, offset, scratch)) {
        constants.set(item);
      }
    }
  }

  private boolean concerns(ClassReader type, int reference, char[] scratch) {
    String owner = type.readClass(reference, scratch);
    if (!mayConcern(owner)) {
      return false;
    }
    int member = type.getItem(type.readUnsignedShort(reference + 2));
    return concerns(owner, type.readUTF8(member, scratch), type.readUTF8(member + 2, scratch));
  }

  private boolean isConcerned(ClassReader type, int code) {
    int end = code == 0 ? 0 : code + type.readInt(code - 4);
    for (int at = code; at < end; at++) {
      int opcode = type.readByte(at);
      if (opcode >= Opcodes.GETSTATIC
          && (opcode <= Opcodes.INVOKEINTERFACE
              ? constants.get(type.readUnsignedShort(at + 1))
              : opcode == Opcodes.INVOKEDYNAMIC
                  ? hasMethodReference
                  : opcode == Opcodes.MONITORENTER && looksFurther())) {
        return true;
      }
    }
    return false;
  }
}
