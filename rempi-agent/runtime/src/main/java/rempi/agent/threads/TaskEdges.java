package rempi.agent.threads;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import rempi.agent.instrument.EntryHook;
import rempi.agent.instrument.ExitHook;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/** While races are looked for, hooks the places where fork-join tasks order one another. */
final class TaskEdges implements Instrumenter {
  private static final Set<String> TYPES =
      Set.of("ForkJoinTask", "CountedCompleter", "ForkJoinPool", "ForkJoinPool$WorkQueue");
  private static final Set<String> FORKS = Set.of("push", "lockedPush", "scheduleDelayedTask");
  private static final Set<String> ENDS =
      Set.of(
          "setDone",
          "trySetThrown",
          "tryComplete",
          "propagateCompletion",
          "firstComplete",
          "nextComplete");
  private static final String JOINS =
      "(quietly)?([jJ]oin|[iI]nvoke).*|get|awaitDone|awaitTermination|awaitQuiescence|isDone|close|firstComplete";

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return name.startsWith(Scope.CONCURRENT)
        && TYPES.contains(name.substring(Scope.CONCURRENT.length()));
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        if (FORKS.contains(name) || ENDS.contains(name)) {
          String hook = FORKS.contains(name) ? "forksTask" : "endsTask";
          method = new EntryHook(method, Place.HOOKS, hook, "()V", 0);
        }
        return name.matches(JOINS)
            ? new ExitHook(method, Place.HOOKS, "joinedTask", "()V")
            : method;
      }
    };
  }
}
