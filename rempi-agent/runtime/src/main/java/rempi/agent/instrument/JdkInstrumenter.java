package rempi.agent.instrument;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Hooks the starts and ends of threads, and the end of the JVM. */
public final class JdkInstrumenter implements Instrumenter {
  public static final String HOOKS = "rempi/hooks/JvmHooks";

  @Override
  public List<Class<?>> loadedEarly() throws ClassNotFoundException {
    List<Class<?>> types =
        new ArrayList<>(List.of(Thread.class, Runtime.class, Class.forName("java.lang.Shutdown")));
    Class<?> virtual = Class.forName(Thread.class.getModule(), "java.lang.VirtualThread");
    if (virtual != null) {
      types.add(virtual);
    }
    return types;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return name.equals("java/lang/Thread")
        || name.equals("java/lang/VirtualThread")
        || name.equals("java/lang/Runtime")
        || name.equals("java/lang/Shutdown");
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        return switch (type.getClassName() + "." + name) {
          // A virtual thread never calls exit. Its run catches all that is thrown.
          case "java/lang/VirtualThread.run" ->
              descriptor.equals("()V")
                  ? method
                  : new ExitHook(method, HOOKS, "threadEnding", "()V");
          case "java/lang/Thread.start", "java/lang/VirtualThread.start" -> new StartHook(method);
          case "java/lang/Thread.exit" -> new EntryHook(method, HOOKS, "threadEnding", "()V", 0);
          case "java/lang/Thread.dispatchUncaughtException" ->
              new EntryHook(
                  method, HOOKS, "uncaught", "(Ljava/lang/Thread;Ljava/lang/Throwable;)V", 0);
          case "java/lang/Runtime.addShutdownHook" ->
              new EntryHook(method, HOOKS, "shutdownHookAdded", "(Ljava/lang/Thread;)V", 1);
          case "java/lang/Runtime.exit" -> new EntryHook(method, HOOKS, "exiting", "(I)V", 1);
          case "java/lang/Runtime.halt" -> new EntryHook(method, HOOKS, "halting", "(I)V", 1);
          case "java/lang/Shutdown.runHooks" -> new ShutdownHook(method);
          default -> method;
        };
      }
    };
  }

  /** Hooks the real start, which comes after the check that the thread is new. */
  private static final class StartHook extends MethodVisitor {
    StartHook(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (name.equals("start0") || name.contains("ubmitRunContinuation")) {
        super.visitInsn(Opcodes.DUP);
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, HOOKS, "threadStarting", "(Ljava/lang/Thread;)V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }

  /** Hooks the point where every shutdown hook has run, which is reached once. */
  private static final class ShutdownHook extends MethodVisitor {
    ShutdownHook(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (owner.equals("jdk/internal/misc/VM") && name.equals("shutdown")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "shutDown", "()V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }
}
