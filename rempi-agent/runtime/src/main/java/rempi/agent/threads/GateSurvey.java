package rempi.agent.threads;

import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Members;
import rempi.agent.instrument.Survey;

/** Finds the methods that may need gates, where no races are known or looked for. */
final class GateSurvey implements Survey.Subject {
  private final ClassIndex index;
  private final boolean hasGates;

  GateSurvey(ClassIndex index, boolean hasGates) {
    this.index = index;
    this.hasGates = hasGates;
  }

  @Override
  public boolean includesAnyOf(String owner) {
    return hasGates;
  }

  @Override
  public boolean includes(String owner, String name, String descriptor) {
    return descriptor.charAt(0) == '('
        ? CallGates.concerns(index, owner, name, descriptor)
        : AccessGates.concerns(index, owner, name);
  }

  @Override
  public boolean includes(Members method) {
    return (method.access() & Opcodes.ACC_SYNCHRONIZED) != 0
        || GatedClass.runsOnAnyThread(method.name());
  }

  @Override
  public boolean includesMonitors() {
    return true;
  }
}
