package rempi.agent.threads;

import java.util.Arrays;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a call that does not block inside its receiver's gate, or inside its monitor. */
final class GateBridge extends Bridge {
  private static final String OBJECT = Place.OBJECT;

  private final SharedCall need;
  private final boolean mayRace;
  private final boolean prints;
  private final int fingerprint;

  GateBridge(Place place, Handle callee, Type receiver, SharedCall need, boolean mayRace) {
    super(place, callee, receiver);
    this.need = need;
    this.mayRace = mayRace;
    prints = callee.getOwner().equals("java/io/PrintStream");
    fingerprint = prints ? place.endPrint(callee.getName() + callee.getDesc()) : 0;
  }

  @Override
  void takeTicket(MethodVisitor code) {
    if (prints) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitLdcInsn(fingerprint);
      Place.hook(code, "ticketToPrint", "(" + OBJECT + "I)" + OBJECT);
    } else if (mayRace) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      Place.hook(code, "ticketAtRace", "(" + OBJECT + ")" + OBJECT);
    } else if (need == SharedCall.GATE || need == SharedCall.GATE_OR_MONITOR) {
      takeTicketIfThreadSafe(code);
    } else {
      super.takeTicket(code);
    }
  }

  @Override
  void writeGated(MethodVisitor code) {
    if (need != SharedCall.GATE_OR_MONITOR) {
      writeInGate(code);
      return;
    }
    Label hasNoMutex = new Label();
    code.visitVarInsn(Opcodes.ALOAD, 0);
    Place.hook(code, "mutexOf", "(" + OBJECT + ")" + OBJECT);
    code.visitInsn(Opcodes.DUP);
    code.visitVarInsn(Opcodes.ASTORE, ticket + 1);
    code.visitJumpInsn(Opcodes.IFNULL, hasNoMutex);
    writeInMonitor(code);
    code.visitLabel(hasNoMutex);
    if (type.hasFrames()) {
      code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    }
    writeInGate(code);
  }

  private void writeInGate(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, ticket);
    if (need == SharedCall.GATE_OF_STATICS) {
      code.visitInsn(Opcodes.ACONST_NULL);
    } else {
      code.visitVarInsn(Opcodes.ALOAD, need == SharedCall.GATE_OF_ARGUMENT ? 1 : 0);
    }
    code.visitInsn(SharedCall.writes(callee.getName()) ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
    code.visitLdcInsn(site);
    Place.hook(code, "beginCall", "(" + OBJECT + OBJECT + "ZI)V");
    callAndLeave(code, false);
  }

  private void writeInMonitor(MethodVisitor code) {
    if (callee.getName().startsWith("print") && callee.getDesc().equals("(" + OBJECT + ")V")) {
      // A stream does this before it locks, and toString may take locks of its own.
      code.visitVarInsn(Opcodes.ALOAD, 1);
      callValueOf(code, OBJECT);
      code.visitVarInsn(Opcodes.ASTORE, 1);
    }
    // Not in the monitor: a replay may stop the thread here, and other ranks share the stream.
    if (prints) {
      tellWhatIsPrinted(code);
    }
    if (type.replays) {
      Place.hook(code, "approachMonitor", "()V");
    }
    code.visitVarInsn(Opcodes.ALOAD, ticket + 1);
    code.visitInsn(Opcodes.MONITORENTER);
    callAndLeave(code, true);
  }

  private void callAndLeave(MethodVisitor code, boolean inMonitor) {
    Label start = new Label();
    Label end = new Label();
    Label thrown = new Label();
    code.visitTryCatchBlock(start, end, thrown, null);
    code.visitLabel(start);
    if (inMonitor) {
      code.visitVarInsn(Opcodes.ALOAD, ticket + 1);
      code.visitLdcInsn(site);
      Place.hook(code, "enteredMonitor", "(" + OBJECT + "I)V");
    }
    call(code);
    if (inMonitor && type.findsRaces) {
      code.visitVarInsn(Opcodes.ALOAD, ticket + 1);
      Place.hook(code, "leavesMonitor", "(" + OBJECT + ")V");
    }
    code.visitLabel(end);
    leave(code, inMonitor);
    returnResult(code);
    code.visitLabel(thrown);
    if (type.hasFrames()) {
      Object[] locals = locals(need == SharedCall.GATE_OR_MONITOR ? 2 : 1);
      code.visitFrame(
          Opcodes.F_FULL, locals.length, locals, 1, new Object[] {"java/lang/Throwable"});
    }
    leave(code, inMonitor);
    code.visitInsn(Opcodes.ATHROW);
  }

  private void tellWhatIsPrinted(MethodVisitor code) {
    String name = callee.getName();
    if (parameters.length > 1 && (name.startsWith("print") || name.equals("format"))) {
      Type last = parameters[parameters.length - 1];
      code.visitVarInsn(Opcodes.ALOAD, ticket);
      code.visitVarInsn(last.getOpcode(Opcodes.ILOAD), ticket - last.getSize());
      if (last.getSort() < Type.ARRAY) {
        callValueOf(code, last.getDescriptor());
      }
      code.visitLdcInsn(site);
      Place.hook(code, "prints", "(" + OBJECT + OBJECT + "I)V");
    }
  }

  private static void callValueOf(MethodVisitor code, String parameter) {
    String descriptor = "(" + parameter + ")Ljava/lang/String;";
    code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/String", "valueOf", descriptor, false);
  }

  private void leave(MethodVisitor code, boolean inMonitor) {
    code.visitVarInsn(Opcodes.ALOAD, inMonitor ? ticket + 1 : ticket);
    if (inMonitor) {
      code.visitInsn(Opcodes.MONITOREXIT);
    } else {
      Place.hook(code, "endCall", "(" + OBJECT + ")V");
    }
  }

  /** The parameters and this many objects, as a frame names them. */
  private Object[] locals(int objects) {
    Object[] locals = new Object[parameters.length + objects];
    Arrays.fill(locals, "java/lang/Object");
    for (int i = 0; i < parameters.length; i++) {
      locals[i] =
          switch (parameters[i].getSort()) {
            case Type.OBJECT, Type.ARRAY -> parameters[i].getInternalName();
            case Type.LONG -> Opcodes.LONG;
            case Type.DOUBLE -> Opcodes.DOUBLE;
            case Type.FLOAT -> Opcodes.FLOAT;
            default -> Opcodes.INTEGER;
          };
    }
    return locals;
  }
}
