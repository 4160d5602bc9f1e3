package rempi.agent.threads;

import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.core.threads.ThreadCall;

/** Hands a {@link ThreadCall} over with its arguments boxed. */
final class ThreadCallBridge extends Bridge {
  private final ThreadCall call;

  ThreadCallBridge(Place place, Handle callee, Type receiver, ThreadCall call) {
    super(place, callee, receiver);
    this.call = call;
  }

  @Override
  void takeTicket(MethodVisitor code) {
    if (call == ThreadCall.UNPARK) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      Place.hook(code, "unparking", "(Ljava/lang/Thread;)V");
    }
    if (call.isOfInterface()) {
      takeTicketIfThreadSafe(code);
    } else {
      super.takeTicket(code);
    }
  }

  @Override
  void writeGated(MethodVisitor code) {
    int first = isStatic() ? 0 : 1;
    code.visitVarInsn(Opcodes.ALOAD, ticket);
    code.visitLdcInsn(call.ordinal());
    if (isStatic()) {
      code.visitInsn(Opcodes.ACONST_NULL);
    } else {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          "java/util/Objects",
          "requireNonNull",
          "(" + Place.OBJECT + ")" + Place.OBJECT,
          false);
    }
    code.visitLdcInsn(parameters.length - first);
    code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    for (int i = first, slot = first; i < parameters.length; slot += parameters[i++].getSize()) {
      code.visitInsn(Opcodes.DUP);
      code.visitLdcInsn(i - first);
      code.visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), slot);
      if (parameters[i].getSort() < Type.ARRAY) {
        String box = boxOf(parameters[i]);
        String descriptor = "(" + parameters[i].getDescriptor() + ")L" + box + ";";
        code.visitMethodInsn(Opcodes.INVOKESTATIC, box, "valueOf", descriptor, false);
      }
      code.visitInsn(Opcodes.AASTORE);
    }
    code.visitLdcInsn(site);
    Place.hook(
        code,
        "perform",
        "(Ljava/lang/Object;ILjava/lang/Object;[Ljava/lang/Object;I)Ljava/lang/Object;");
    unbox(code);
    returnResult(code);
  }

  private void unbox(MethodVisitor code) {
    if (result.getSort() == Type.OBJECT) {
      code.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    } else if (result.getSort() != Type.VOID) {
      code.visitTypeInsn(Opcodes.CHECKCAST, boxOf(result));
      code.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          boxOf(result),
          result.getClassName() + "Value",
          "()" + result.getDescriptor(),
          false);
    }
  }

  /** These calls take and give no other primitives. */
  private static String boxOf(Type primitive) {
    return switch (primitive.getSort()) {
      case Type.BOOLEAN -> "java/lang/Boolean";
      case Type.LONG -> "java/lang/Long";
      default -> "java/lang/Integer";
    };
  }
}
