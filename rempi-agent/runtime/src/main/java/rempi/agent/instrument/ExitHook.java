package rempi.agent.instrument;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Calls a static hook wherever a method returns. It may take the result, and give another. */
public class ExitHook extends MethodVisitor {
  private final String owner;
  private final String name;
  private final String descriptor;

  public ExitHook(MethodVisitor next, String owner, String name, String descriptor) {
    super(MethodRewriter.API, next);
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
  }

  /** Writes the call of the hook, before a return with this opcode. */
  protected void callHook(int opcode) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }

  @Override
  public final void visitInsn(int opcode) {
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      callHook(opcode);
    }
    super.visitInsn(opcode);
  }
}
