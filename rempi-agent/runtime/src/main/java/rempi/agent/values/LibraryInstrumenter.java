package rempi.agent.values;

import static rempi.agent.values.ValueSupport.HOOKS;

import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.ExitHook;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/** Hooks the sources that a call site does not give away, inside their own classes. */
final class LibraryInstrumenter implements Instrumenter {
  private static final String RANDOM = "java/util/Random";
  private static final String THREAD_LOCAL = "java/util/concurrent/ThreadLocalRandom";
  private static final String SECURE = "java/security/SecureRandom";
  private static final String MPI = "mpi/MPI";

  @Override
  public List<Class<?>> loadedEarly() {
    return List.of(Random.class, ThreadLocalRandom.class, SecureRandom.class);
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return name.equals(RANDOM)
        || name.equals(THREAD_LOCAL)
        || name.equals(SECURE)
        || name.equals(MPI);
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        return switch (type.getClassName() + "." + name) {
          case THREAD_LOCAL + ".nextSeed" ->
              new ExitHook(method, HOOKS, "threadLocalState", "(J)J");
          case RANDOM + ".nextGaussian" -> new NoSharedSpare(method);
          case SECURE + ".nextBytes", SECURE + ".generateSeed" -> new SecureBytes(method);
          case MPI + ".Wtime", MPI + ".wtime" -> new ExitHook(method, HOOKS, "wtime", "(D)D");
          case MPI + ".Init", MPI + ".InitThread" ->
              new ExitHook(method, HOOKS, "mpiStarted", "()V");
          default -> method;
        };
      }
    };
  }

  /**
   * Random makes Gaussians in pairs and keeps one. ThreadLocalRandom, a single object, inherits
   * that, so its spare would go to whichever thread or rank came next.
   */
  private static final class NoSharedSpare extends MethodVisitor {
    NoSharedSpare(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      super.visitFieldInsn(opcode, owner, name, descriptor);
      if (opcode == Opcodes.GETFIELD && name.equals("haveNextNextGaussian")) {
        // ... & !(this instanceof ThreadLocalRandom)
        super.visitVarInsn(Opcodes.ALOAD, 0);
        super.visitTypeInsn(Opcodes.INSTANCEOF, THREAD_LOCAL);
        super.visitInsn(Opcodes.ICONST_1);
        super.visitInsn(Opcodes.IXOR);
        super.visitInsn(Opcodes.IAND);
      }
    }
  }

  /** Passes on the array that the method returns, or else the one that it has filled. */
  private static final class SecureBytes extends ExitHook {
    SecureBytes(MethodVisitor next) {
      super(next, HOOKS, "secureBytes", "([B)V");
    }

    @Override
    protected void callHook(int opcode) {
      if (opcode == Opcodes.RETURN) {
        mv.visitVarInsn(Opcodes.ALOAD, 1);
      } else {
        mv.visitInsn(Opcodes.DUP);
      }
      super.callHook(opcode);
    }
  }
}
