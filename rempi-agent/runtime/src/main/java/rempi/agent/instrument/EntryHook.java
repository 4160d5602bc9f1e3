package rempi.agent.instrument;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Calls a static hook first thing in a method, with its local variables from one slot on. */
public final class EntryHook extends MethodVisitor {
  private final String owner;
  private final String name;
  private final String descriptor;
  private final int firstSlot;

  /** If the hook returns something, that replaces the variable in {@code firstSlot}. */
  public EntryHook(
      MethodVisitor next, String owner, String name, String descriptor, int firstSlot) {
    super(MethodRewriter.API, next);
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
    this.firstSlot = firstSlot;
  }

  @Override
  public void visitCode() {
    super.visitCode();
    int slot = firstSlot;
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      super.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
    Type result = Type.getReturnType(descriptor);
    if (result.getSort() != Type.VOID) {
      super.visitVarInsn(result.getOpcode(Opcodes.ISTORE), firstSlot);
    }
  }
}
