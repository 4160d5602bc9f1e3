package rempi.agent.mpj;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.trail.Op;

/**
 * Puts a public method's body between the hooks {@code enter} and {@code leave}. MPJ's signatures
 * are regular: the count stands before the first datatype, peer and tag after it, and a root last.
 */
final class CallBracket extends MethodVisitor {
  private static final Type DATATYPE = Type.getObjectType("mpi/Datatype");
  private static final Type REDUCTION = Type.getObjectType("mpi/Op");
  private static final int ABSENT = -1;

  private final Type library;
  private final Op op;
  private final boolean isStatic;
  private final List<Type> parameters;
  private final Label body = new Label();

  CallBracket(MethodVisitor next, Type library, Op op, boolean isStatic, String descriptor) {
    super(MethodRewriter.API, next);
    this.library = library;
    this.op = op;
    this.isStatic = isStatic;
    parameters = List.of(Type.getArgumentTypes(descriptor));
  }

  @Override
  public void visitCode() {
    super.visitCode();
    // What a scatter sends counts only at its root.
    boolean scatters = op == Op.SCATTER || op == Op.SCATTERV;
    int type = scatters ? parameters.lastIndexOf(DATATYPE) : parameters.indexOf(DATATYPE);
    int peer =
        switch (op.shape()) {
          case SEND, RECEIVE -> type + 1;
          case PROBE -> 0;
          case ROOTED -> parameters.size() - 1;
          default -> ABSENT;
        };
    super.visitLdcInsn(op.code());
    if (!isStatic || op.shape() == Op.Shape.REQUESTS) {
      super.visitVarInsn(Opcodes.ALOAD, 0);
    } else {
      super.visitInsn(Opcodes.ACONST_NULL);
    }
    loadInt(peer);
    loadInt(peer == ABSENT || op.shape() == Op.Shape.ROOTED ? ABSENT : peer + 1);
    loadInt(type - 1);
    loadObject(type);
    loadObject(op.isTransfer() ? 0 : parameters.indexOf(REDUCTION));
    loadInt(op.isTransfer() ? 1 : ABSENT);
    hook(
        "enter", "(ILjava/lang/Object;IIILjava/lang/Object;Ljava/lang/Object;ILjava/lang/Class;)V");
    super.visitLabel(body);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      super.visitInsn(Opcodes.ACONST_NULL);
      leave();
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (op == Op.FINALIZE && name.equals("Barrier")) {
      hook("finalBarrier", "(Ljava/lang/Object;Ljava/lang/Class;)V");
    } else {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    Label thrown = new Label();
    // Declared last, so that the method's own handlers come first.
    super.visitTryCatchBlock(body, thrown, thrown, null);
    super.visitLabel(thrown);
    super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
    super.visitInsn(Opcodes.DUP);
    leave();
    super.visitInsn(Opcodes.ATHROW);
    super.visitMaxs(maxStack, maxLocals);
  }

  private void loadObject(int parameter) {
    if (parameter == ABSENT) {
      super.visitInsn(Opcodes.ACONST_NULL);
    } else {
      super.visitVarInsn(Opcodes.ALOAD, slot(parameter));
    }
  }

  private void loadInt(int parameter) {
    if (parameter >= 0 && parameters.get(parameter).equals(Type.INT_TYPE)) {
      super.visitVarInsn(Opcodes.ILOAD, slot(parameter));
    } else {
      super.visitInsn(Opcodes.ICONST_0);
    }
  }

  /** No parameter of these methods takes two slots. */
  private int slot(int parameter) {
    return parameter + (isStatic ? 0 : 1);
  }

  private void leave() {
    hook("leave", "(Ljava/lang/Throwable;Ljava/lang/Class;)V");
  }

  private void hook(String name, String descriptor) {
    super.visitLdcInsn(library);
    super.visitMethodInsn(Opcodes.INVOKESTATIC, MpjInstrumenter.HOOKS, name, descriptor, false);
  }
}
