package rempi.agent.threads;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.Site;

/**
 * Hooks each monitor just after it is taken. Synchronized methods keep their flag, which reflection
 * and serialization can see.
 */
final class MonitorGates extends Site.Visitor {
  private final Place place;
  private final boolean isSynchronized;
  private final boolean isStatic;

  /** Just after a monitor was taken, while its hook is still to come. */
  private @Nullable Label entry;

  MonitorGates(MethodVisitor next, Place place, int access) {
    super(next, place.line);
    this.place = place;
    isSynchronized = (access & Opcodes.ACC_SYNCHRONIZED) != 0;
    isStatic = (access & Opcodes.ACC_STATIC) != 0;
  }

  @Override
  public void visitCode() {
    super.visitCode();
    if (isSynchronized) {
      loadOwnMonitor();
      entered();
    }
  }

  /**
   * The JVM compiles no method that could throw with a monitor held. So the hook must stand inside
   * the range that releases it, and before the range's own label, to which a loop may jump. That
   * label keeps the range's earlier start as its {@code info}.
   */
  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
    if (type == null && start.info == null) {
      start.info = new Label();
    }
    super.visitTryCatchBlock(type == null ? (Label) start.info : start, end, handler, type);
  }

  @Override
  public void visitLabel(Label label) {
    if (label.info instanceof Label earlier) {
      super.visitLabel(earlier);
    }
    finishEntering();
    super.visitLabel(label);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == Opcodes.MONITORENTER) {
      if (place.type.replays) {
        Place.hook(mv, "approachMonitor", "()V");
      }
      super.visitInsn(Opcodes.DUP);
      super.visitInsn(opcode);
      entry = mark();
      return;
    } else if (place.type.findsRaces && opcode == Opcodes.MONITOREXIT) {
      super.visitInsn(Opcodes.DUP);
      Place.hook(mv, "leavesMonitor", "(" + Place.OBJECT + ")V");
    } else if (place.type.findsRaces && isSynchronized && leavesMethod(opcode)) {
      loadOwnMonitor();
      Place.hook(mv, "leavesMonitor", "(" + Place.OBJECT + ")V");
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    finishEntering();
    super.visitMaxs(maxStack, maxLocals);
  }

  private void finishEntering() {
    if (entry != null) {
      if (entry.getOffset() != mark().getOffset()) {
        throw new IllegalStateException(
            "No compiler takes a monitor without a range to release it");
      }
      entry = null;
      entered();
    }
  }

  private Label mark() {
    Label here = new Label();
    super.visitLabel(here);
    return here;
  }

  private void entered() {
    super.visitLdcInsn(place.site());
    Place.hook(mv, "enteredMonitor", "(" + Place.OBJECT + "I)V");
  }

  private void loadOwnMonitor() {
    if (!isStatic) {
      super.visitVarInsn(Opcodes.ALOAD, 0);
    } else if (place.type.version >= Opcodes.V1_5) {
      super.visitLdcInsn(Type.getObjectType(place.type.name));
    } else {
      super.visitLdcInsn(place.type.name.replace('/', '.'));
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          "java/lang/Class",
          "forName",
          "(Ljava/lang/String;)Ljava/lang/Class;",
          false);
    }
  }

  private static boolean leavesMethod(int opcode) {
    return opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
  }
}
