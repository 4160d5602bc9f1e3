package rempi.agent.values;

import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.hooks.ValueHooks;

/**
 * Gives a method reference such as {@code Random::new} a hooked call to point to. Each stands in a
 * class of its own beside the hooks. In the program's class it would show in reflection, and block
 * other threads while that class is initialised.
 */
final class Bridges {
  private static final AtomicInteger COUNT = new AtomicInteger();

  private Bridges() {}

  /** A static method that does what the target does. A receiver is its first parameter. */
  static Handle to(Handle target, Reading reading, int site) {
    String name = ValueSupport.HOOKS + "$Bridge" + COUNT.incrementAndGet();
    String descriptor = asStatic(target);
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC;
    type.visit(Opcodes.V17, access, name, null, "java/lang/Object", null);
    MethodVisitor code =
        type.visitMethod(access | Opcodes.ACC_STATIC, "call", descriptor, null, null);
    code.visitCode();
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      code.visitTypeInsn(Opcodes.NEW, target.getOwner());
      code.visitInsn(Opcodes.DUP);
    }
    // No reading has a primitive parameter.
    for (int slot = 0; slot < Type.getArgumentCount(descriptor); slot++) {
      code.visitVarInsn(Opcodes.ALOAD, slot);
    }
    new HookedCall(
            code,
            opcodeFor(target),
            target.getOwner(),
            target.getName(),
            target.getDesc(),
            target.isInterface(),
            site)
        .write(reading);
    code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
    try {
      MethodHandles.privateLookupIn(ValueHooks.class, MethodHandles.lookup())
          .defineClass(type.toByteArray());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("The hooks' module is not open", e);
    }
    return new Handle(Opcodes.H_INVOKESTATIC, name, "call", descriptor, false);
  }

  private static String asStatic(Handle target) {
    String owner = "L" + target.getOwner() + ";";
    String descriptor = target.getDesc();
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> descriptor;
      case Opcodes.H_NEWINVOKESPECIAL -> descriptor.replace(")V", ")" + owner);
      default -> "(" + owner + descriptor.substring(1);
    };
  }

  private static int opcodeFor(Handle target) {
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
      case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
      default -> Opcodes.INVOKESPECIAL;
    };
  }
}
