package rempi.agent.values;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.Program;
import rempi.agent.instrument.ProgramRewriter;
import rempi.agent.instrument.Site;
import rempi.agent.instrument.Survey;

/**
 * Hooks clocks and randomness where the program calls them. What the JDK and MPI read for their own
 * ends depends on timing, and stays out of the recording that way.
 */
final class ProgramInstrumenter implements Instrumenter {
  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return Program.mayUse(loader) && Program.has(name);
  }

  @Override
  public boolean sizesStacks() {
    return true;
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    BitSet methods = new Sources().methodsIn(type);
    if (methods.isEmpty()) {
      return next;
    }
    return new ProgramRewriter(next, type, methods) {
      @Override
      protected MethodVisitor rewrite(int access, Site site, MethodVisitor method) {
        return new SeedParts(new ProgramMethod(method, site), site);
      }
    };
  }

  private static final class Sources extends Survey {
    @Override
    protected boolean mayConcern(String owner) {
      return owner.startsWith("java") || owner.equals("mpi/MPI");
    }

    @Override
    protected boolean concerns(String owner, String name, String descriptor) {
      return Reading.of(owner, name, descriptor) != null || Unrecorded.behind(owner, name) != null;
    }
  }
}
