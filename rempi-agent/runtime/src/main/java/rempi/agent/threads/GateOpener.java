package rempi.agent.threads;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;
import rempi.hooks.GateSwitch;

/** Turns the {@link GateSwitch} on, for good. The JVM then discards the code that relied on it. */
final class GateOpener implements Instrumenter {
  private static final String SWITCH = GateSwitch.class.getName().replace('.', '/');

  private static @Nullable Instrumentation jvm;
  private static volatile boolean isWanted;

  private GateOpener() {}

  static GateOpener using(Instrumentation instrumentation) {
    jvm = instrumentation;
    return new GateOpener();
  }

  /** Returns once the switch is on, also if another rank was first to ask. */
  static synchronized void open() {
    if (GateSwitch.isOn()) {
      return;
    }
    isWanted = true;
    try {
      Objects.requireNonNull(jvm).retransformClasses(GateSwitch.class);
    } catch (UnmodifiableClassException e) {
      throw new LinkageError(SWITCH, e);
    }
    // The JVM ignores a rewriter that runs out of memory or stack.
    if (!GateSwitch.isOn()) {
      Verdict.say("Cannot follow the program's threads, for lack of memory or stack.");
      Runtime.getRuntime().halt(ExitStatus.BAD_RECORDING);
    }
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return isWanted && name.equals(SWITCH);
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        return new MethodVisitor(API, method) {
          @Override
          public void visitInsn(int opcode) {
            super.visitInsn(opcode == Opcodes.ICONST_0 ? Opcodes.ICONST_1 : opcode);
          }
        };
      }
    };
  }
}
