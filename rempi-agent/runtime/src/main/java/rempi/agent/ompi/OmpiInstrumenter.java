package rempi.agent.ompi;

import java.net.URL;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/**
 * Hooks Open MPI's Java bindings where they call into C. Each public method checks its arguments
 * and then makes one such call, so this sees every call once, however it was reached.
 */
public final class OmpiInstrumenter implements Instrumenter {
  /** Native methods that subclasses of {@code mpi.Comm} call. */
  private static final Set<String> INHERITED = Set.of("dup(J)J", "iDup(J)[J", "dupWithInfo(JJ)J");

  /** Whether this loader's package {@code mpi} is Open MPI's. MPJ Express has the same name. */
  public static boolean isOpenMpi(@Nullable ClassLoader loader) {
    URL first = loader == null ? null : loader.getResource("mpi/MPI.class");
    URL own = loader == null ? null : loader.getResource("mpi/Message.class");
    return first != null
        && own != null
        && own.toString().replace("/Message.class", "/MPI.class").equals(first.toString());
  }

  /** Whether a public method of this name makes a followed call. */
  public static boolean isFollowed(String owner, String method) {
    return NativeCalls.CLASSES.contains(owner) && NativeCalls.op(owner, method) != null;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return NativeCalls.CLASSES.contains(name);
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return isOpenMpi(loader) ? new Redirector(next, type.getClassName(), natives(type)) : next;
  }

  private static Set<String> natives(ClassReader type) {
    Set<String> natives =
        new HashSet<>(NativeCalls.isComm(type.getClassName()) ? INHERITED : Set.of());
    type.accept(
        new ClassVisitor(MethodRewriter.API) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            if ((access & Opcodes.ACC_NATIVE) != 0) {
              natives.add(name + descriptor);
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return natives;
  }

  /** Sends the calls of followed native methods through detours, which it adds to the class. */
  private static final class Redirector extends ClassVisitor {
    private final String type;
    private final Set<String> natives;
    private final Map<String, Detour> detours = new LinkedHashMap<>();

    Redirector(ClassVisitor next, String type, Set<String> natives) {
      super(MethodRewriter.API, next);
      this.type = type;
      this.natives = natives;
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      if ((access & Opcodes.ACC_NATIVE) != 0) {
        // So that the classes of NativeBridge can call it.
        access &= ~Opcodes.ACC_PRIVATE;
      }
      return new MethodVisitor(
          api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String callee, String calleeDescriptor, boolean isInterface) {
          String key = callee + calleeDescriptor;
          if (owner.equals(type) && natives.contains(key) && NativeCalls.isHooked(type, callee)) {
            Detour detour =
                new Detour(type, callee, calleeDescriptor, opcode == Opcodes.INVOKESTATIC);
            detours.put(key, detour);
            detour.call(mv);
            return;
          }
          super.visitMethodInsn(opcode, owner, callee, calleeDescriptor, isInterface);
          if (owner.equals(NativeCalls.MPI) && callee.equals("initCommon")) {
            Detour.loadCaller(mv);
            mv.visitLdcInsn(Type.getObjectType(type));
            Detour.tell(mv, "started", "(Ljava/lang/Class;)V");
          }
        }
      };
    }

    @Override
    public void visitEnd() {
      for (Detour detour : detours.values()) {
        detour.define(cv);
      }
      super.visitEnd();
    }
  }
}
