package rempi.agent.threads;

import java.util.BitSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Finds the methods that may need gates, so that the others are copied and never parsed. It looks
 * at every byte as if an instruction began there, which can only find too many.
 */
final class Survey {
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  private static final int METHOD_HANDLE = 15;

  private final ClassReader type;
  private final char[] scratch;
  private final BitSet gatedConstants = new BitSet();
  private boolean refersToGatedMethod;

  private Survey(ClassReader type) {
    this.type = type;
    scratch = new char[type.getMaxStringLength()];
  }

  /** The methods by their places in the class file. */
  static BitSet methodsToGate(ClassReader type, ClassFacts.Index index, boolean hasGates) {
    Survey survey = new Survey(type);
    if (hasGates) {
      survey.readConstants(index);
    }
    return survey.readMethods();
  }

  private void readConstants(ClassFacts.Index index) {
    for (int item = 1; item < type.getItemCount(); item++) {
      int tag = tagOf(item);
      if (tag >= FIELD && tag <= INTERFACE_METHOD) {
        int offset = type.getItem(item);
        int member = type.getItem(type.readUnsignedShort(offset + 2));
        String owner = type.readClass(offset, scratch);
        String name = type.readUTF8(member, scratch);
        gatedConstants.set(
            item,
            tag == FIELD
                ? AccessGates.concerns(index, owner, name)
                : CallGates.concerns(index, owner, name, type.readUTF8(member + 2, scratch)));
      }
    }
    for (int item = 1; item < type.getItemCount(); item++) {
      refersToGatedMethod |=
          tagOf(item) == METHOD_HANDLE
              && gatedConstants.get(type.readUnsignedShort(type.getItem(item) + 1));
    }
  }

  private BitSet readMethods() {
    BitSet methods = new BitSet();
    int offset = type.header + 8 + 2 * type.readUnsignedShort(type.header + 6);
    for (int table = 0; table < 2; table++) {
      int members = type.readUnsignedShort(offset);
      offset += 2;
      for (int member = 0; member < members; member++) {
        boolean gated =
            (type.readUnsignedShort(offset) & Opcodes.ACC_SYNCHRONIZED) != 0
                || GatedClass.runsOnAnyThread(type.readUTF8(offset + 2, scratch));
        int attributes = type.readUnsignedShort(offset + 6);
        for (offset += 8; attributes > 0; attributes--) {
          gated = gated || (type.readUTF8(offset, scratch).equals("Code") && hasGate(offset + 14));
          offset += 6 + type.readInt(offset + 2);
        }
        // The first table holds the fields.
        if (gated && table == 1) {
          methods.set(member);
        }
      }
    }
    return methods;
  }

  private boolean hasGate(int code) {
    for (int at = code, end = code + type.readInt(code - 4); at < end; at++) {
      int opcode = type.readByte(at);
      if (opcode >= Opcodes.GETSTATIC
          && (opcode <= Opcodes.INVOKEINTERFACE
              ? gatedConstants.get(type.readUnsignedShort(at + 1))
              : opcode == Opcodes.MONITORENTER
                  || (opcode == Opcodes.INVOKEDYNAMIC && refersToGatedMethod))) {
        return true;
      }
    }
    return false;
  }

  private int tagOf(int item) {
    int offset = type.getItem(item);
    return offset == 0 ? 0 : type.readByte(offset - 1);
  }
}
