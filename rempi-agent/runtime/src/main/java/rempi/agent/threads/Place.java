package rempi.agent.threads;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The line that a method's visitors have come to. */
final class Place {
  static final String OBJECT = "Ljava/lang/Object;";
  static final String HOOKS = "rempi/hooks/GateHooks";

  final GatedClass type;
  final String method;
  int line = -1;

  Place(GatedClass type, String method) {
    this.type = type;
    this.method = method;
  }

  static void hook(MethodVisitor code, String name, String descriptor) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
  }

  int site() {
    return type.site(method, line);
  }

  boolean racesOnArrays() {
    return type.racy.includeArraysIn(type.name.replace('/', '.'), method);
  }
}
