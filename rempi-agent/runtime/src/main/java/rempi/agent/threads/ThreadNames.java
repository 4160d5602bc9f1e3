package rempi.agent.threads;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.MethodRewriter;

/**
 * Hooks the numbers in {@code Thread-0}, {@code pool-1} and {@code Timer-0}. Their counters serve
 * the whole JVM, so ranks and the MPI library race for them.
 */
final class ThreadNames extends MethodVisitor {
  private final String counter;

  /** {@code counter} is the name of the method that gives out the numbers. */
  ThreadNames(MethodVisitor next, String counter) {
    super(MethodRewriter.API, next);
    this.counter = counter;
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    if (name.equals(counter)) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, Bracket.STRAND_HOOKS, "number", "(I)I", false);
    }
  }
}
