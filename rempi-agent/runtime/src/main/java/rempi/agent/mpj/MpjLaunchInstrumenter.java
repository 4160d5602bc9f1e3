package rempi.agent.mpj;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.EntryHook;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/** Hooks MPJ's launcher and its three starters of ranks. */
public final class MpjLaunchInstrumenter implements Instrumenter {
  private static final String HOOKS = "rempi/hooks/MpjLaunchHooks";
  private static final Set<String> CLASSES =
      Set.of(
          "runtime/starter/MPJRun",
          "runtime/starter/MulticoreDaemon",
          "runtime/starter/MulticoreStarter",
          "runtime/starter/MulticoreStarter$1",
          "runtime/daemon/HybridStarter",
          "runtime/daemon/HybridStarter$1",
          "runtime/daemon/Wrapper");

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return CLASSES.contains(name);
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    String className = type.getClassName();
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor original) {
        MethodVisitor method = new Redirects(original);
        if (name.equals("main") && className.endsWith("MPJRun")) {
          return new EntryHook(
              method, HOOKS, "launchArguments", "([Ljava/lang/String;)[Ljava/lang/String;", 0);
        }
        if (name.equals("execute")) {
          return new EntryHook(
              method, HOOKS, "startingRanks", "(Ljava/lang/Object;[Ljava/lang/String;)V", 0);
        }
        if (name.equals("run") && className.endsWith("$1")) {
          return new EntryHook(method, HOOKS, "rankThreadStarted", "()V", 0);
        }
        return method;
      }
    };
  }

  /** Sends the call of the program's main method, and the start of a JVM, through the hooks. */
  private static final class Redirects extends MethodVisitor {
    Redirects(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      String callee = owner + "." + name;
      if (callee.equals("java/lang/reflect/Method.invoke")
          || callee.equals("java/lang/ProcessBuilder.start")) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, HOOKS, name, "(L" + owner + ";" + descriptor.substring(1), false);
      } else {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      }
    }
  }
}
