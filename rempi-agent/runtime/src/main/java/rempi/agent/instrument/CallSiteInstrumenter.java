package rempi.agent.instrument;

import java.util.BitSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.core.trail.CallSites;

/** Has the program announce where it calls MPI from, which saves a stack walk per call. */
public final class CallSiteInstrumenter implements Instrumenter {
  private final BiPredicate<String, String> isFollowed;

  /** {@code isFollowed} is given a method's class and name. */
  public CallSiteInstrumenter(BiPredicate<String, String> isFollowed) {
    this.isFollowed = isFollowed;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return Program.mayUse(loader) && CallSites.isProgram(name.replace('/', '.'));
  }

  /** Sites only add words to messages and context to the encoder. */
  @Override
  public boolean isEssential() {
    return false;
  }

  @Override
  public boolean sizesStacks() {
    return true;
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    BitSet methods = new MpiCalls().methodsIn(type);
    if (methods.isEmpty()) {
      return next;
    }
    return new ProgramRewriter(next, type, methods) {
      @Override
      protected MethodVisitor rewrite(int access, Site site, MethodVisitor method) {
        return new Announcer(method, site);
      }
    };
  }

  private final class MpiCalls extends Survey {
    @Override
    protected boolean mayConcern(String owner) {
      return owner.startsWith("mpi/");
    }

    @Override
    protected boolean concerns(String owner, String name, String descriptor) {
      return isFollowed.test(owner, name);
    }
  }

  private final class Announcer extends Site.Visitor {
    Announcer(MethodVisitor next, Site site) {
      super(next, site);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (isFollowed.test(owner, name)) {
        super.visitLdcInsn(site.number());
        super.visitMethodInsn(Opcodes.INVOKESTATIC, JdkInstrumenter.HOOKS, "atSite", "(I)V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }
}
