package rempi.agent.instrument;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.core.trail.CallSites;

/** Has the program announce where it calls MPI from, which saves a stack walk per call. */
public final class CallSiteInstrumenter extends UseInstrumenter {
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
  public boolean includesAnyOf(String owner) {
    return owner.startsWith("mpi/");
  }

  @Override
  public boolean includes(String owner, String name, String descriptor) {
    return isFollowed.test(owner, name);
  }

  @Override
  protected MethodVisitor rewriteUses(Site site, MethodVisitor next) {
    return new Announcer(next, site);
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
