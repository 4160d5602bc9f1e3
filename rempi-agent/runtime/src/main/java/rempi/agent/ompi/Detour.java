package rempi.agent.ompi;

import static rempi.agent.ompi.Signature.ABSENT;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.core.trail.Op;

/**
 * A static method that stands in for a native one. Between the hooks {@code enter} and {@code
 * leave} it calls the binding's method of that name if there is one, and else the native method.
 */
final class Detour {
  private static final String CALLER = "rempi/hooks/OmpiHooks$Caller";

  private final String owner;
  private final String name;
  private final String descriptor;
  private final boolean isStatic;
  private final Signature signature;

  Detour(String owner, String name, String descriptor, boolean isStatic) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
    this.isStatic = isStatic;
    signature = new Signature(List.of(Type.getArgumentTypes(descriptor)));
  }

  static void loadCaller(MethodVisitor code) {
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, "rempi/hooks/OmpiHooks", "caller", "()L" + CALLER + ";", false);
  }

  static void tell(MethodVisitor code, String hook, String descriptor) {
    code.visitMethodInsn(Opcodes.INVOKEINTERFACE, CALLER, hook, descriptor, true);
  }

  /** Takes the same operands as a call of the native method. */
  void call(MethodVisitor code) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "rempi$" + name, ownDescriptor(), false);
  }

  void define(ClassVisitor type) {
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    MethodVisitor code = type.visitMethod(access, "rempi$" + name, ownDescriptor(), null, null);
    code.visitCode();
    loadCaller(code);
    code.visitVarInsn(Opcodes.ASTORE, callerSlot());
    Op op = NativeCalls.op(owner, name);
    if (op == null) {
      watch(code);
    } else {
      bracket(code, op);
    }
    code.visitMaxs(0, 0);
    code.visitEnd();
  }

  /** For a method that is not counted as a call. */
  private void watch(MethodVisitor code) {
    if (NativeCalls.makesType(owner, name)) {
      callNative(code);
      passResult(code, Type.LONG_TYPE, true);
      tell(code, "madeType", "(J)V");
    } else if (name.equals("getProcessorName")) {
      callNative(code);
      passResult(code, Type.INT_TYPE, false);
      code.visitVarInsn(Opcodes.ALOAD, slot(0));
      tell(code, "processorName", "(I[B)I");
    } else {
      code.visitVarInsn(Opcodes.ALOAD, callerSlot());
      load(code, 0, Type.LONG_TYPE);
      tell(code, name.equals("free") ? "freeingType" : "changingErrorHandler", "(J)V");
      callNative(code);
    }
    code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
  }

  private void bracket(MethodVisitor code, Op op) {
    Label body = new Label();
    Label done = new Label();
    Label thrown = new Label();
    code.visitTryCatchBlock(body, done, thrown, null);
    String unrecorded = NativeCalls.unrecordedSource(owner, name);
    if (unrecorded != null) {
      code.visitVarInsn(Opcodes.ALOAD, callerSlot());
      code.visitLdcInsn(unrecorded);
      tell(code, "unrecorded", "(Ljava/lang/String;)V");
    }
    enter(code, op);
    code.visitLabel(body);
    Method standIn = NativeBridge.standIn(owner, name);
    if (standIn != null) {
      callBinding(code, standIn);
    } else {
      if (NativeCalls.isByAll(op, name)) {
        join(code, op);
      }
      callNative(code);
      report(code, op);
      if (NativeCalls.isByAll(op, name)) {
        code.visitVarInsn(Opcodes.ALOAD, callerSlot());
        tell(code, "joined", "()V");
      }
    }
    code.visitLabel(done);
    code.visitVarInsn(Opcodes.ALOAD, callerSlot());
    tell(code, "leave", "()V");
    code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    code.visitLabel(thrown);
    code.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
    loadCaller(code);
    tell(code, "leaveThrowing", "()V");
    code.visitInsn(Opcodes.ATHROW);
  }

  private void enter(MethodVisitor code, Op op) {
    boolean persistent = op == Op.OTHER && NativeCalls.isComm(owner);
    int buffer = op == Op.OTHER && !persistent ? ABSENT : dataBuffer(op);
    int peer =
        switch (persistent ? Op.Shape.SEND : op.shape()) {
          case SEND, RECEIVE -> signature.peer(buffer);
          case PROBE -> owner.equals(NativeCalls.MESSAGE) ? 0 : 1;
          case ROOTED -> signature.last();
          default -> ABSENT;
        };
    code.visitVarInsn(Opcodes.ALOAD, callerSlot());
    code.visitLdcInsn(op.code());
    if (NativeCalls.isComm(owner)) {
      loadOwnHandle(code);
    } else {
      load(code, op.shape() == Op.Shape.PROBE ? 2 : ABSENT, Type.LONG_TYPE);
    }
    load(code, peer, Type.INT_TYPE);
    if (op == Op.ABORT) {
      load(code, signature.last(), Type.INT_TYPE);
    } else if (peer != ABSENT && op.shape() != Op.Shape.ROOTED) {
      load(code, peer + 1, Type.INT_TYPE);
    } else {
      code.visitLdcInsn(Variant.of(name));
    }
    if (op.shape() == Op.Shape.REQUESTS) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitInsn(Opcodes.ARRAYLENGTH);
    } else {
      load(code, signature.count(buffer), Type.INT_TYPE);
    }
    load(code, signature.type(buffer), Type.LONG_TYPE);
    tell(code, "enter", "(IJIIIJ)V");
  }

  private void join(MethodVisitor code, Op op) {
    int share = dataBuffer(op);
    int other = share == signature.firstBuffer() ? signature.lastBuffer() : signature.firstBuffer();
    code.visitVarInsn(Opcodes.ALOAD, callerSlot());
    for (int buffer : new int[] {share, other}) {
      load(code, signature.count(buffer), Type.INT_TYPE);
      load(code, signature.type(buffer), Type.LONG_TYPE);
    }
    if (signature.reduction() == ABSENT) {
      code.visitInsn(Opcodes.ACONST_NULL);
    } else {
      code.visitVarInsn(Opcodes.ALOAD, slot(signature.reduction()));
    }
    tell(code, "joining", "(IJIJLjava/lang/Object;)V");
  }

  /** Leaves the caller and the native method's result on the stack, above the result if kept. */
  private void passResult(MethodVisitor code, Type result, boolean keep) {
    code.visitVarInsn(result.getOpcode(Opcodes.ISTORE), callerSlot() + 1);
    if (keep) {
      code.visitVarInsn(result.getOpcode(Opcodes.ILOAD), callerSlot() + 1);
    }
    code.visitVarInsn(Opcodes.ALOAD, callerSlot());
    code.visitVarInsn(result.getOpcode(Opcodes.ILOAD), callerSlot() + 1);
  }

  /** After the native method, whose result stays on the stack. */
  private void report(MethodVisitor code, Op op) {
    int buffer = dataBuffer(op);
    Type result = Type.getReturnType(descriptor);
    if (op == Op.COMM_DUP && Variant.isNonBlocking(Variant.of(name))) {
      passResult(code, result, true);
      tell(code, "duplicating", "([J)V");
    } else if (op.isCollective() && Variant.isNonBlocking(Variant.of(name))) {
      passResult(code, result, false);
      tell(code, "begun", "(J)J");
    } else if (name.equals("splitType")) {
      passResult(code, result, false);
      load(code, 2, Type.INT_TYPE);
      tell(code, "splitByType", "(JI)J");
    } else if (NativeCalls.createsCommunicator(op)) {
      passResult(code, result, true);
      code.visitLdcInsn(NativeCalls.isByAll(op, name) ? 1 : 0);
      tell(code, "created", "(JZ)V");
    } else if (op != Op.OTHER
        && signature.offset(buffer) != ABSENT
        && signature.count(buffer) != ABSENT) {
      code.visitVarInsn(Opcodes.ALOAD, callerSlot());
      code.visitVarInsn(Opcodes.ALOAD, slot(buffer));
      load(code, signature.offset(buffer), Type.INT_TYPE);
      load(code, signature.count(buffer), Type.INT_TYPE);
      load(code, signature.type(buffer), Type.LONG_TYPE);
      tell(code, "exchanged", "(Ljava/lang/Object;IIJ)V");
    }
  }

  /** The buffer that means something on every rank: the result if all get one, else the share. */
  private int dataBuffer(Op op) {
    boolean allReceive =
        op == Op.SCATTER || op == Op.SCATTERV || op == Op.ALLREDUCE || op == Op.SCAN;
    return allReceive ? signature.lastBuffer() : signature.firstBuffer();
  }

  private void callBinding(MethodVisitor code, Method standIn) {
    Class<?> group = standIn.getDeclaringClass();
    code.visitVarInsn(Opcodes.ALOAD, callerSlot());
    tell(code, group.getSimpleName().toLowerCase(Locale.ROOT), "()" + Type.getDescriptor(group));
    loadArguments(code, standIn.getParameterCount() > signature.parameters().size());
    code.visitMethodInsn(
        Opcodes.INVOKEINTERFACE,
        Type.getInternalName(group),
        name,
        Type.getMethodDescriptor(standIn),
        true);
    Type result = Type.getReturnType(descriptor);
    if (!result.equals(Type.getReturnType(standIn))) {
      code.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
  }

  private void callNative(MethodVisitor code) {
    loadArguments(code, !isStatic);
    code.visitMethodInsn(
        isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL, owner, name, descriptor, false);
  }

  private void loadArguments(MethodVisitor code, boolean withSelf) {
    if (withSelf) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
    }
    for (int i = 0; i <= signature.last(); i++) {
      load(code, i, signature.parameters().get(i));
    }
  }

  private void loadOwnHandle(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitFieldInsn(Opcodes.GETFIELD, owner, "handle", "J");
  }

  private void load(MethodVisitor code, int parameter, Type type) {
    if (parameter == ABSENT) {
      code.visitInsn(type.getSize() == 2 ? Opcodes.LCONST_0 : Opcodes.ICONST_0);
    } else {
      code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot(parameter));
    }
  }

  private int slot(int parameter) {
    int slot = isStatic ? 0 : 1;
    for (Type before : signature.parameters().subList(0, parameter)) {
      slot += before.getSize();
    }
    return slot;
  }

  private int callerSlot() {
    return slot(signature.parameters().size());
  }

  private String ownDescriptor() {
    return isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
  }
}
