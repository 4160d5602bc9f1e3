package rempi.agent.threads;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.MethodRewriter;

/** Takes out of the JDK's pools and timers what gates alone would not make repeatable. */
final class JdkAdjustments extends MethodVisitor {
  private static final String POOL = "java/util/concurrent/ThreadPoolExecutor";
  private static final String WORKER = POOL + "$Worker";

  private final String type;
  private final String method;

  JdkAdjustments(MethodVisitor next, String type, String method) {
    super(MethodRewriter.API, next);
    this.type = type;
    this.method = method;
  }

  @Override
  public void visitTypeInsn(int opcode, String created) {
    super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? ordered(created) : created);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    super.visitFieldInsn(opcode, owner, name, descriptor);
    // The garbage collector clears this, once a timer is out of reach.
    if (opcode == Opcodes.GETFIELD && name.equals("newTasksMayBeScheduled")) {
      recordAnswer();
    }
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (name.equals("managedBlock")) {
      Place.hook(mv, name, descriptor);
    } else if (name.equals("helpAsyncBlocker")) {
      // It would ask the blocker as often as timing has it. A spare worker does its job.
      super.visitInsn(Opcodes.POP2);
    } else if (type.equals(WORKER) && method.equals("lock")) {
      retryInsteadOfQueueing();
    } else {
      String called = name.equals("<init>") ? ordered(owner) : owner;
      super.visitMethodInsn(opcode, called, name, descriptor, isInterface);
      if (name.equals("nanoTime") || name.equals("currentTimeMillis")) {
        Place.hook(mv, "time", "(J)J");
      } else if (name.equals("getPendingCount")) {
        recordAnswer();
      }
    }
  }

  /** A pool goes through its workers, and must not do so in the order of identity hashes. */
  private String ordered(String created) {
    return type.equals(POOL) && created.equals("java/util/HashSet")
        ? "java/util/LinkedHashSet"
        : created;
  }

  /** A worker's lock is only ever contended for the moment that an interrupt takes. */
  private void retryInsteadOfQueueing() {
    Label retry = new Label();
    Label locked = new Label();
    super.visitInsn(Opcodes.POP2);
    super.visitLabel(retry);
    super.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    super.visitVarInsn(Opcodes.ALOAD, 0);
    super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, WORKER, "tryLock", "()Z", false);
    super.visitJumpInsn(Opcodes.IFNE, locked);
    super.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Thread", "yield", "()V", false);
    super.visitJumpInsn(Opcodes.GOTO, retry);
    super.visitLabel(locked);
    super.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
  }

  private void recordAnswer() {
    super.visitInsn(Opcodes.ICONST_0);
    Place.hook(mv, "input", "(II)I");
  }
}
