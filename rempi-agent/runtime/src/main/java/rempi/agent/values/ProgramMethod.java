package rempi.agent.values;

import java.lang.invoke.LambdaMetafactory;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Site;

/** Rewrites the calls and method references in one of the program's methods. */
final class ProgramMethod extends Site.Visitor {
  private static final int TARGET_ARGUMENT = 1;
  private static final int FLAGS_ARGUMENT = 3;

  ProgramMethod(MethodVisitor next, Site site) {
    super(next, site);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    tellIfUnrecorded(owner, name);
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    Reading reading = Reading.of(owner, name, descriptor);
    if (reading == null) {
      tellIfUnrecorded(owner, name);
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    } else {
      new HookedCall(mv, opcode, owner, name, descriptor, isInterface, site.number())
          .write(reading);
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && arguments[TARGET_ARGUMENT] instanceof Handle target) {
      Reading reading = Reading.of(target.getOwner(), target.getName(), target.getDesc());
      if (reading == null || reading == Reading.WTIME) {
        tellIfUnrecorded(target.getOwner(), target.getName());
      } else if (isSerializable(arguments)) {
        // Its class would refuse to deserialise a reference to anything else.
        tell("unrecorded", "a serializable reference to a clock or generator");
      } else {
        Object[] bridged = arguments.clone();
        bridged[TARGET_ARGUMENT] = Bridges.to(target, reading, site.number());
        super.visitInvokeDynamicInsn(name, capturing(target, descriptor), bootstrap, bridged);
        return;
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
  }

  /** A captured receiver must have exactly the type of the bridge's parameter. */
  private static String capturing(Handle target, String descriptor) {
    return descriptor.startsWith("()")
        ? descriptor
        : "(L" + target.getOwner() + ";" + descriptor.substring(descriptor.indexOf(')'));
  }

  private static boolean isSerializable(Object[] arguments) {
    return arguments.length > FLAGS_ARGUMENT
        && ((Integer) arguments[FLAGS_ARGUMENT] & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
  }

  private void tellIfUnrecorded(String owner, String name) {
    String source = Unrecorded.behind(owner, name);
    if (source != null) {
      tell("unrecorded", source);
    }
  }

  private void tell(String hook, String text) {
    super.visitLdcInsn(text);
    super.visitMethodInsn(
        Opcodes.INVOKESTATIC, ValueSupport.HOOKS, hook, "(Ljava/lang/String;)V", false);
  }
}
