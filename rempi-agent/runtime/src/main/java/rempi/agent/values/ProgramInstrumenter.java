package rempi.agent.values;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import rempi.agent.instrument.Program;
import rempi.agent.instrument.Site;
import rempi.agent.instrument.UseInstrumenter;

/**
 * Hooks clocks and randomness where the program calls them. What the JDK and MPI read for their own
 * ends depends on timing, and stays out of the recording that way.
 */
final class ProgramInstrumenter extends UseInstrumenter {
  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return Program.mayUse(loader) && Program.has(name);
  }

  @Override
  public boolean includesAnyOf(String owner) {
    return owner.startsWith("java") || owner.equals("mpi/MPI");
  }

  @Override
  public boolean includes(String owner, String name, String descriptor) {
    return Reading.of(owner, name, descriptor) != null || Unrecorded.behind(owner, name) != null;
  }

  @Override
  protected MethodVisitor rewriteUses(Site site, MethodVisitor next) {
    return new SeedParts(new ProgramMethod(next, site), site);
  }
}
