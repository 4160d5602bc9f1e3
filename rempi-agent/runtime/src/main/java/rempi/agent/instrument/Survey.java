package rempi.agent.instrument;

import java.util.BitSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Finds the methods that an instrumenter may have to rewrite, so that the others are copied and
 * never parsed. It looks at every byte as if an instruction began there, which can only find too
 * many.
 */
public final class Survey {
  /** What is looked for. */
  public interface Subject {
    /** A first test, which spares decoding the names of most members. */
    boolean includesAnyOf(String owner);

    /** Whether a use of this field or method must be rewritten. */
    boolean includes(String owner, String name, String descriptor);

    /** Whether a method must be rewritten whatever it uses. */
    default boolean includes(Members method) {
      return false;
    }

    /** Whether monitors count. If they do not, a class without any of the uses is left alone. */
    default boolean includesMonitors() {
      return false;
    }
  }

  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  private static final int METHOD_HANDLE = 15;

  private final ClassReader type;
  private final Subject subject;
  private final char[] scratch;
  private final BitSet constants = new BitSet();
  private boolean hasMethodReference;

  private Survey(ClassReader type, Subject subject) {
    this.type = type;
    this.subject = subject;
    scratch = new char[type.getMaxStringLength()];
  }

  /** The methods by their places in the class file. */
  public static BitSet methodsIn(ClassReader type, Subject subject) {
    Survey survey = new Survey(type, subject);
    survey.readConstants();
    BitSet found = new BitSet();
    if (!survey.constants.isEmpty() || subject.includesMonitors()) {
      Members method = Members.fieldsOf(type).thenMethods();
      for (int place = 0; method.next(); place++) {
        if (subject.includes(method) || survey.isConcerned(method.code())) {
          found.set(place);
        }
      }
    }
    return found;
  }

  private void readConstants() {
    for (int item = 1, count = type.getItemCount(); item < count; item++) {
      int offset = type.getItem(item);
      int tag = offset == 0 ? 0 : type.readByte(offset - 1);
      if (tag == METHOD_HANDLE) {
        hasMethodReference |= isIncluded(type.getItem(type.readUnsignedShort(offset + 1)));
      } else if (tag >= FIELD && tag <= INTERFACE_METHOD && isIncluded(offset)) {
        constants.set(item);
      }
    }
  }

  private boolean isIncluded(int reference) {
    String owner = type.readClass(reference, scratch);
    if (!subject.includesAnyOf(owner)) {
      return false;
    }
    int member = type.getItem(type.readUnsignedShort(reference + 2));
    return subject.includes(
        owner, type.readUTF8(member, scratch), type.readUTF8(member + 2, scratch));
  }

  private boolean isConcerned(int code) {
    int end = code == 0 ? 0 : code + type.readInt(code - 4);
    for (int at = code; at < end; at++) {
      int opcode = type.readByte(at);
      if (opcode >= Opcodes.GETSTATIC
          && (opcode <= Opcodes.INVOKEINTERFACE
              ? constants.get(type.readUnsignedShort(at + 1))
              : opcode == Opcodes.INVOKEDYNAMIC
                  ? hasMethodReference
                  : opcode == Opcodes.MONITORENTER && subject.includesMonitors())) {
        return true;
      }
    }
    return false;
  }
}
