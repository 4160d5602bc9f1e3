package rempi.agent.threads;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.trail.CallSites;

/** Gates volatile fields, and the fields and array elements that are known to race. */
final class AccessGates extends MethodVisitor {
  private final Place place;

  /** In a constructor, how many objects wait for theirs. The first is {@code this}. */
  private int unconstructed;

  private boolean mayLackThis;

  AccessGates(MethodVisitor next, Place place) {
    super(MethodRewriter.API, next);
    this.place = place;
    mayLackThis = place.method.equals("<init>");
  }

  /** Whether this field needs a gate, where no races are known or looked for. */
  static boolean concerns(ClassIndex index, String owner, String name) {
    ClassIndex.Field field = index.field(owner, name);
    return field != null && field.is(Opcodes.ACC_VOLATILE);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    unconstructed += opcode == Opcodes.NEW ? 1 : 0;
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (name.equals("<init>") && --unconstructed < 0) {
      mayLackThis = false;
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    ClassIndex.Field field =
        mayLackThis && opcode == Opcodes.PUTFIELD ? null : place.type.index.field(owner, name);
    if (field == null || field.is(Opcodes.ACC_FINAL) || field.is(Opcodes.ACC_SYNTHETIC)) {
      super.visitFieldInsn(opcode, owner, name, descriptor);
      return;
    }
    boolean gated =
        field.is(Opcodes.ACC_VOLATILE)
            || (!place.type.racy.isEmpty() && place.type.racy.includeField(field.name()))
            || (Scope.racesOnPurpose(owner) && !field.is(Opcodes.ACC_STATIC));
    if (gated || place.type.isWatched) {
      boolean isWide = Type.getType(descriptor).getSize() == 2;
      if (opcode == Opcodes.GETFIELD) {
        emit(Opcodes.DUP);
      } else if (opcode == Opcodes.PUTFIELD && isWide) {
        emit(Opcodes.DUP2_X1, Opcodes.POP2, Opcodes.DUP_X2);
      } else if (opcode == Opcodes.PUTFIELD) {
        emit(Opcodes.DUP2, Opcodes.POP);
      } else {
        // This runs the class's initialiser, which must not happen inside the gate.
        super.visitFieldInsn(Opcodes.GETSTATIC, owner, name, descriptor);
        emit(isWide ? Opcodes.POP2 : Opcodes.POP);
        super.visitFieldInsn(Opcodes.GETSTATIC, Place.HOOKS, "STATICS", Place.OBJECT);
      }
      super.visitLdcInsn(place.type.findsRaces ? CallSites.register(field.name()) : 0);
      begin(gated, opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC);
    }
    super.visitFieldInsn(opcode, owner, name, descriptor);
    end(gated);
  }

  @Override
  public void visitInsn(int opcode) {
    boolean reads = opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD;
    boolean writes = opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    // Tables are filled by initialisers, which are too long to take a gate for each element.
    boolean counts = (reads || writes) && !place.method.equals("<clinit>");
    boolean gated = counts && place.racesOnArrays();
    if (gated || (counts && place.type.isWatched)) {
      if (reads) {
        emit(Opcodes.DUP2);
      } else if (opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE) {
        emit(Opcodes.DUP2_X2, Opcodes.POP2, Opcodes.DUP2_X2);
      } else {
        emit(Opcodes.DUP_X2, Opcodes.POP, Opcodes.DUP2_X1);
      }
      begin(gated, writes);
    }
    super.visitInsn(opcode);
    end(gated);
  }

  private void begin(boolean gated, boolean writes) {
    emit(writes ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
    super.visitLdcInsn(place.site());
    Place.hook(mv, gated ? "beginAccess" : "watch", "(" + Place.OBJECT + "IZI)V");
  }

  private void end(boolean gated) {
    if (gated) {
      Place.hook(mv, "endAccess", "()V");
    }
  }

  private void emit(int... opcodes) {
    for (int opcode : opcodes) {
      super.visitInsn(opcode);
    }
  }
}
