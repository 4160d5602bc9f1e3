package rempi.agent.threads;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.threads.ThreadCall;

/** Sends each call that may need a gate through a {@link Bridge}, also from method references. */
final class CallGates extends MethodVisitor {
  private final Place place;

  CallGates(MethodVisitor next, Place place) {
    super(MethodRewriter.API, next);
    this.place = place;
  }

  /** Whether a call of this method may need a gate, where no races are known or looked for. */
  static boolean concerns(ClassIndex index, String owner, String name, String descriptor) {
    String jdkOwner = index.jdkOwner(owner, name, descriptor);
    return SharedCall.copiesArgument(owner, name, descriptor)
        || SharedCall.takesText(owner, name, descriptor)
        || SharedCall.makesConcurrentCollector(owner, name)
        || (jdkOwner != null
            && (ThreadCall.find(jdkOwner, name, descriptor) != null
                || SharedCall.of(jdkOwner, name, descriptor) != SharedCall.NOTHING));
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    boolean asText =
        opcode != Opcodes.INVOKESPECIAL && SharedCall.takesText(owner, name, descriptor);
    if (!place.type.isJdk && (asText || SharedCall.copiesArgument(owner, name, descriptor))) {
      // The verifier takes any object for an interface, so this needs no cast.
      super.visitInsn(asText ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
      super.visitInsn(place.type.mayRaceOnObjects() ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
      super.visitLdcInsn(place.site());
      Place.hook(mv, "snapshot", "(" + Place.OBJECT + "ZZI)" + Place.OBJECT);
    }
    String jdkOwner = place.type.index.jdkOwner(owner, name, descriptor);
    if (jdkOwner == null || (opcode == Opcodes.INVOKESPECIAL && !name.equals("wait"))) {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      return;
    }
    Handle callee = new Handle(tagOf(opcode), owner, name, descriptor, isInterface);
    Bridge bridge = bridge(callee, jdkOwner, Type.getObjectType(owner));
    if (bridge != null) {
      Handle method = bridge.method();
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          method.getOwner(),
          method.getName(),
          method.getDesc(),
          method.isInterface());
      return;
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    if (SharedCall.of(jdkOwner, name, descriptor) == SharedCall.ANSWER) {
      super.visitLdcInsn(place.site());
      Place.hook(mv, "input", "(II)I");
    } else if (SharedCall.makesConcurrentCollector(owner, name)) {
      super.visitLdcInsn(place.site());
      Place.hook(mv, "collector", "(" + Place.OBJECT + "I)" + Place.OBJECT);
    }
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    if (owner.equals("java/lang/System") && name.equals("out")) {
      place.beginPrint();
    }
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitLdcInsn(Object constant) {
    place.addText(constant);
    super.visitLdcInsn(constant);
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    // Among these is the recipe of a concatenation.
    for (Object argument : arguments) {
      place.addText(argument);
    }
    // Serializable references have another bootstrap, and must keep their target's name.
    if (bootstrap.getName().equals("metafactory")
        && arguments[1] instanceof Handle callee
        && callee.getTag() != Opcodes.H_INVOKESPECIAL
        && callee.getTag() != Opcodes.H_NEWINVOKESPECIAL) {
      String jdkOwner =
          place.type.index.jdkOwner(callee.getOwner(), callee.getName(), callee.getDesc());
      Type[] captured = Type.getArgumentTypes(descriptor);
      Type receiver = captured.length > 0 ? captured[0] : Type.getObjectType(callee.getOwner());
      Bridge bridge = jdkOwner == null ? null : bridge(callee, jdkOwner, receiver);
      if (bridge != null) {
        arguments = arguments.clone();
        arguments[1] = bridge.method();
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
  }

  private @Nullable Bridge bridge(Handle callee, String jdkOwner, Type receiver) {
    if (!place.type.takesBridges()) {
      return null;
    }
    String name = callee.getName();
    ThreadCall call = ThreadCall.find(jdkOwner, name, callee.getDesc());
    if (call != null) {
      return new ThreadCallBridge(place, callee, receiver, call);
    }
    if (callee.getTag() == Opcodes.H_INVOKESTATIC) {
      return null;
    }
    if (place.type.findsRaces && WatchBridge.synchronizes(jdkOwner, name)) {
      return new WatchBridge(place, callee, receiver);
    }
    SharedCall need = SharedCall.of(jdkOwner, name, callee.getDesc());
    boolean mayRace = place.type.mayRaceOnObjects() && SharedCall.isUnsynchronised(jdkOwner, name);
    return mayRace || (need != SharedCall.NOTHING && need != SharedCall.ANSWER)
        ? new GateBridge(place, callee, receiver, need, mayRace)
        : null;
  }

  private static int tagOf(int opcode) {
    return switch (opcode) {
      case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
      case Opcodes.INVOKEINTERFACE -> Opcodes.H_INVOKEINTERFACE;
      default -> Opcodes.H_INVOKEVIRTUAL;
    };
  }
}
