package rempi.agent.instrument;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;

/** Rewrites those of the program's methods that use certain fields or methods. */
public abstract class UseInstrumenter implements Instrumenter, Survey.Subject {
  /** Returns visitors in front of {@code next}, of which one is a {@link Site.Visitor}. */
  protected abstract MethodVisitor rewriteUses(Site site, MethodVisitor next);

  @Override
  public final boolean sizesStacks() {
    return true;
  }

  @Override
  public final ClassVisitor visitor(
      @Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    BitSet methods = Survey.methodsIn(type, this);
    if (methods.isEmpty()) {
      return next;
    }
    return new ProgramRewriter(next, type, methods) {
      @Override
      protected MethodVisitor rewrite(int access, Site site, MethodVisitor method) {
        return rewriteUses(site, method);
      }
    };
  }
}
