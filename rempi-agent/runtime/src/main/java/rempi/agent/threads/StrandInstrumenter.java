package rempi.agent.threads;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.ExitHook;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/**
 * Hooks the JDK where it names threads, makes and runs fork-join tasks, and uses pools for itself.
 */
final class StrandInstrumenter implements Instrumenter {
  private static final String TASK = "java/util/concurrent/ForkJoinTask";
  private static final String COMPLETER = "java/util/concurrent/CountedCompleter";
  private static final String VIRTUAL_THREAD = "java/lang/VirtualThread";
  private static final String THREAD = "java/lang/Thread";
  private static final String TIMER = "java/util/Timer";
  private static final String FACTORY = "java/util/concurrent/Executors$DefaultThreadFactory";
  private static final String ORIGIN = "rempi$origin";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String COMPLETE = "rempi$complete";
  private static final String ON_COMPLETION = "(L" + COMPLETER + ";)V";

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return switch (name) {
      case TASK,
          COMPLETER,
          VIRTUAL_THREAD,
          THREAD,
          TIMER,
          FACTORY,
          "java/lang/ProcessBuilder",
          "java/lang/ProcessHandleImpl",
          "jdk/internal/net/http/HttpClientImpl" ->
          true;
      default -> false;
    };
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    String owner = type.getClassName();
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        boolean constructs = name.equals("<init>");
        return switch (owner) {
          case TASK ->
              constructs
                  ? new OriginKeeper(method)
                  : name.equals("doExec") ? new Run(method, "beginTask") : method;
          case COMPLETER -> new CompletionCalls(method);
          case THREAD ->
              name.equals("genThreadName")
                  ? new ThreadNames(method, "next")
                  : constructs ? new ThreadNames(method, "nextThreadNum") : method;
          case TIMER -> constructs ? new ThreadNames(method, "serialNumber") : method;
          case FACTORY -> new ThreadNames(method, "getAndIncrement");
          default -> isOwnBusiness(owner, name) ? new Bracket(method, true) : method;
        };
      }

      @Override
      public void visitEnd() {
        if (owner.equals(TASK)) {
          int access = Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;
          cv.visitField(access, ORIGIN, OBJECT, null, null).visitEnd();
        } else if (owner.equals(COMPLETER)) {
          addCompletion(cv);
        }
        super.visitEnd();
      }
    };
  }

  /** Whether the method hands work to threads that no rank has, at times that nothing fixes. */
  private static boolean isOwnBusiness(String owner, String method) {
    if (method.equals("<clinit>")) {
      // It sets up a pool, on whichever thread comes first.
      return true;
    }
    if (owner.equals(VIRTUAL_THREAD)) {
      return method.contains("ubmitRunContinuation")
          || method.startsWith("schedule")
          || method.startsWith("cancel");
    }
    return List.of("start", "completion", "create", "send").contains(method);
  }

  private static void addCompletion(ClassVisitor type) {
    int access = Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
    MethodVisitor code =
        new Run(type.visitMethod(access, COMPLETE, ON_COMPLETION, null, null), "beginCompletion");
    code.visitCode();
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, COMPLETER, "onCompletion", ON_COMPLETION, false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
    code.visitEnd();
  }

  private static final class Run extends Bracket {
    private final String hook;

    Run(MethodVisitor next, String hook) {
      super(next, true);
      this.hook = hook;
    }

    @Override
    void begin(MethodVisitor code) {
      code.visitVarInsn(Opcodes.ALOAD, 0);
      code.visitFieldInsn(Opcodes.GETFIELD, TASK, ORIGIN, OBJECT);
      code.visitMethodInsn(Opcodes.INVOKESTATIC, STRAND_HOOKS, hook, "(" + OBJECT + ")V", false);
    }
  }

  private static final class OriginKeeper extends ExitHook {
    OriginKeeper(MethodVisitor next) {
      super(next, Bracket.STRAND_HOOKS, "taskCreated", "(" + OBJECT + ")" + OBJECT);
    }

    @Override
    protected void callHook(int opcode) {
      mv.visitVarInsn(Opcodes.ALOAD, 0);
      mv.visitInsn(Opcodes.DUP);
      super.callHook(opcode);
      mv.visitFieldInsn(Opcodes.PUTFIELD, TASK, ORIGIN, OBJECT);
    }
  }

  private static final class CompletionCalls extends MethodVisitor {
    CompletionCalls(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      String called = name.equals("onCompletion") ? COMPLETE : name;
      super.visitMethodInsn(opcode, owner, called, descriptor, isInterface);
    }
  }
}
