package rempi.agent.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import rempi.core.trail.CallSites;

/** The line that the visitors of one of the program's methods have come to. */
public final class Site {
  /** The first of those visitors. */
  public abstract static class Visitor extends MethodVisitor {
    protected final Site site;

    protected Visitor(MethodVisitor next, Site site) {
      super(MethodRewriter.API, next);
      this.site = site;
    }

    @Override
    public void visitLineNumber(int line, Label start) {
      site.line = line;
      site.number = 0;
      super.visitLineNumber(line, start);
    }

    /** Having ASM work out the exact size would take as long as all else that it does. */
    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + HOOK_STACK, maxLocals);
    }
  }

  /** The most that a hook puts on top of the program's operands. */
  public static final int HOOK_STACK = 6;

  public final String method;
  private final String className;
  private final @Nullable String file;
  private int line = -1;
  private int number;

  Site(String className, String method, @Nullable String file) {
    this.className = className;
    this.method = method;
    this.file = file;
  }

  /** Negative if the class has no line numbers. */
  public int line() {
    return line;
  }

  /** Among the {@link CallSites}. */
  public int number() {
    if (number == 0) {
      number = CallSites.register(CallSites.name(className, method, file, line));
    }
    return number;
  }
}
