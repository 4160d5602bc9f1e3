package rempi.agent.threads;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.Site;

/**
 * A private method that stands in for one call: {@code ticket == null ? call() : gated()}. Branches
 * in the caller itself would need its frames computed. Each site has its own bridge, so that the
 * compiler still learns which classes come by.
 */
abstract class Bridge {
  final Handle callee;
  final int site;

  /** With the receiver first, if there is one. */
  final Type[] parameters;

  final Type result;

  /** The first local variable after the parameters, which holds the ticket. */
  final int ticket;

  final GatedClass type;

  private final int line;
  private final Handle method;

  Bridge(Place place, Handle callee, Type receiver) {
    this.callee = callee;
    type = place.type;
    line = place.line.line();
    site = place.site();
    String descriptor =
        isStatic()
            ? callee.getDesc()
            : "(" + receiver.getDescriptor() + callee.getDesc().substring(1);
    parameters = Type.getArgumentTypes(descriptor);
    result = Type.getReturnType(descriptor);
    ticket = (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - 1;
    method =
        new Handle(
            Opcodes.H_INVOKESTATIC,
            type.name,
            type.add(this, place.method),
            descriptor,
            type.isInterface);
  }

  final Handle method() {
    return method;
  }

  final void write(ClassVisitor target) {
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    MethodVisitor code = target.visitMethod(access, method.getName(), method.getDesc(), null, null);
    code.visitCode();
    if (line >= 0) {
      Label start = new Label();
      code.visitLabel(start);
      code.visitLineNumber(line, start);
    }
    Label gated = new Label();
    takeTicket(code);
    code.visitInsn(Opcodes.DUP);
    code.visitVarInsn(Opcodes.ASTORE, ticket);
    code.visitJumpInsn(Opcodes.IFNONNULL, gated);
    call(code);
    returnResult(code);
    code.visitLabel(gated);
    addLocal(code);
    writeGated(code);
    // Room for the call, for a hook beside its result, and for the ticket and a monitor.
    code.visitMaxs(ticket + Site.HOOK_STACK + 2, ticket + 2);
    code.visitEnd();
  }

  void takeTicket(MethodVisitor code) {
    Place.hook(code, "ticket", "()" + Place.OBJECT);
  }

  abstract void writeGated(MethodVisitor code);

  final void takeTicketIfThreadSafe(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    Place.hook(code, "ticket", "(" + Place.OBJECT + ")" + Place.OBJECT);
  }

  final boolean isStatic() {
    return callee.getTag() == Opcodes.H_INVOKESTATIC;
  }

  final void call(MethodVisitor code) {
    int slot = 0;
    for (Type parameter : parameters) {
      code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    int opcode =
        isStatic()
            ? Opcodes.INVOKESTATIC
            : callee.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    code.visitMethodInsn(
        opcode, callee.getOwner(), callee.getName(), callee.getDesc(), callee.isInterface());
  }

  final void returnResult(MethodVisitor code) {
    code.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  /** The frame at a label where there is one more local object than at the one before. */
  final void addLocal(MethodVisitor code) {
    if (type.hasFrames()) {
      code.visitFrame(Opcodes.F_APPEND, 1, new Object[] {"java/lang/Object"}, 0, null);
    }
  }
}
