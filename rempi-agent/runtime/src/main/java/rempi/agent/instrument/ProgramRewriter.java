package rempi.agent.instrument;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;

/** Rewrites the methods that a {@link Survey} has found, and any that other instrumenters add. */
public abstract class ProgramRewriter extends MethodRewriter {
  /** With dots. */
  public final String className;

  private final @Nullable BitSet methods;
  private int methodsSeen;
  private @Nullable String file;

  /** With null for {@code methods}, it rewrites all. */
  protected ProgramRewriter(ClassVisitor next, ClassReader type, @Nullable BitSet methods) {
    super(next);
    this.methods = methods;
    className = type.getClassName().replace('/', '.');
  }

  /** Returns a visitor in front of {@code next}, or {@code next} itself. */
  protected abstract MethodVisitor rewrite(int access, Site site, MethodVisitor next);

  @Override
  public final void visitSource(@Nullable String source, @Nullable String debug) {
    file = source;
    super.visitSource(source, debug);
  }

  @Override
  protected final MethodVisitor rewrite(
      int access, String name, String descriptor, MethodVisitor next) {
    return methods == null || methods.get(methodsSeen++) || name.contains("$rempi")
        ? rewrite(access, new Site(className, name, file), next)
        : next;
  }
}
