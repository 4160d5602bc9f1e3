package rempi.agent.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A class visitor that cares about methods only. */
public abstract class MethodRewriter extends ClassVisitor {
  public static final int API = Opcodes.ASM9;

  protected MethodRewriter(ClassVisitor next) {
    super(API, next);
  }

  /** Returns a visitor in front of {@code next}, or {@code next} itself. */
  protected abstract MethodVisitor rewrite(
      int access, String name, String descriptor, MethodVisitor next);

  @Override
  public final MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    return rewrite(
        access,
        name,
        descriptor,
        super.visitMethod(access, name, descriptor, signature, exceptions));
  }
}
