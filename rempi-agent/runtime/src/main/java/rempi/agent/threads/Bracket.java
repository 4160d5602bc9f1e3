package rempi.agent.threads;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.ExitHook;

/** Puts a method's body between two hooks, of which the second runs however the body ends. */
class Bracket extends ExitHook {
  static final String STRAND_HOOKS = "rempi/hooks/StrandHooks";

  private final boolean hasFrames;
  private final Label body = new Label();

  Bracket(MethodVisitor next, boolean hasFrames) {
    super(next, STRAND_HOOKS, "end", "()V");
    this.hasFrames = hasFrames;
  }

  void begin(MethodVisitor code) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, STRAND_HOOKS, "beginUnfollowed", "()V", false);
  }

  @Override
  public final void visitCode() {
    super.visitCode();
    begin(mv);
    super.visitLabel(body);
  }

  @Override
  public final void visitMaxs(int maxStack, int maxLocals) {
    Label thrown = new Label();
    // Declared last, so that the method's own handlers come first.
    super.visitTryCatchBlock(body, thrown, thrown, null);
    super.visitLabel(thrown);
    if (hasFrames) {
      super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
    }
    callHook(Opcodes.ATHROW);
    super.visitInsn(Opcodes.ATHROW);
    super.visitMaxs(Math.max(1, maxStack), maxLocals);
  }
}
