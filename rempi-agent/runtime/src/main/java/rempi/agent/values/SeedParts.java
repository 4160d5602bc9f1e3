package rempi.agent.values;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.MethodRewriter;
import rempi.agent.instrument.Site;
import rempi.core.values.Source;

/**
 * Finds home-made seeds such as {@code currentTimeMillis() + identityHashCode(this)}, and hooks
 * their second half. It takes no more than this shape: a hash or an id that is given back in one
 * place and not in another would break the tables that are keyed by it.
 */
final class SeedParts extends MethodVisitor {
  private final Site site;
  private boolean afterClock;
  private boolean partOnTop;

  SeedParts(MethodVisitor next, Site site) {
    super(MethodRewriter.API, next);
    this.site = site;
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    afterClock = false;
    super.visitLineNumber(line, start);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    Reading reading = Reading.of(owner, name, descriptor);
    afterClock |= reading == Reading.MILLIS || reading == Reading.NANOS;
    partOnTop = afterClock && isPart(owner + "." + name);
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    partOnTop = false;
    super.visitVarInsn(opcode, slot);
  }

  @Override
  public void visitLdcInsn(Object constant) {
    partOnTop = false;
    super.visitLdcInsn(constant);
  }

  @Override
  public void visitInsn(int opcode) {
    if (partOnTop && (opcode == Opcodes.LADD || opcode == Opcodes.LXOR || opcode == Opcodes.LMUL)) {
      super.visitLdcInsn(Source.SEED_PART.code());
      super.visitLdcInsn(site.number());
      super.visitMethodInsn(Opcodes.INVOKESTATIC, ValueSupport.HOOKS, "read", "(JII)J", false);
    }
    partOnTop &= opcode == Opcodes.I2L;
    super.visitInsn(opcode);
  }

  private static boolean isPart(String method) {
    return switch (method) {
      case "java/lang/System.identityHashCode",
          "java/lang/Object.hashCode",
          "java/lang/Thread.getId",
          "java/lang/Thread.threadId",
          "java/lang/ProcessHandle.pid" ->
          true;
      default -> false;
    };
  }
}
