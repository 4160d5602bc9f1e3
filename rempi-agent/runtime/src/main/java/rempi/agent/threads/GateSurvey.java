package rempi.agent.threads;

import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Members;
import rempi.agent.instrument.Survey;

/** Finds the methods that may need gates, where no races are known or looked for. */
final class GateSurvey extends Survey {
  private final ClassIndex index;
  private final boolean hasGates;

  GateSurvey(ClassIndex index, boolean hasGates) {
    this.index = index;
    this.hasGates = hasGates;
  }

  @Override
  protected boolean mayConcern(String owner) {
    return hasGates;
  }

  @Override
  protected boolean concerns(String owner, String name, String descriptor) {
    return descriptor.charAt(0) == '('
        ? CallGates.concerns(index, owner, name, descriptor)
        : AccessGates.concerns(index, owner, name);
  }

  @Override
  protected boolean concerns(Members method) {
    return (method.access() & Opcodes.ACC_SYNCHRONIZED) != 0
        || GatedClass.runsOnAnyThread(method.name());
  }

  @Override
  protected boolean looksFurther() {
    return true;
  }
}
