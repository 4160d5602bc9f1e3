package rempi.agent.mpj;

import java.util.HashMap;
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
import rempi.agent.ompi.OmpiInstrumenter;
import rempi.core.trail.Op;

/**
 * Hooks MPJ at two levels. Its public methods say which call the program is in, however they were
 * reached. The device below them, which all messages pass, is wrapped to see and force the matches.
 */
public final class MpjInstrumenter implements Instrumenter {
  static final String HOOKS = "rempi/hooks/MpjHooks";

  private static final Set<String> API =
      Set.of(
          "mpi/MPI",
          "mpi/Comm",
          "mpi/Intracomm",
          "mpi/Intercomm",
          "mpi/Cartcomm",
          "mpi/Graphcomm",
          "mpi/Request",
          "mpi/Prequest");
  private static final Set<String> INTERNALS =
      Set.of(
          "mpi/BasicType",
          "mpi/Contiguous",
          "mpi/Vector",
          "mpi/Indexed",
          "mpi/Struct",
          "mpjdev/javampjdev/MPJDev",
          "xdev/hybdev/HYBDevice$WildcardMessageManager");
  private static final Map<String, Op> OPS =
      new HashMap<>(
          Map.of(
              "clone",
              Op.COMM_DUP,
              "Split",
              Op.COMM_SPLIT,
              "Create",
              Op.COMM_CREATE,
              "Create_cart",
              Op.CART_CREATE,
              "Sub",
              Op.CART_SUB,
              "Create_graph",
              Op.GRAPH_CREATE,
              "Create_intercomm",
              Op.INTERCOMM_CREATE,
              "Merge",
              Op.INTERCOMM_MERGE));

  static {
    for (Op op : Op.values()) {
      OPS.put(op.title(), op);
    }
  }

  public static boolean isFollowed(String owner, String method) {
    return API.contains(owner) && OPS.containsKey(method);
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return API.contains(name) || INTERNALS.contains(name) || name.equals("mpjdev/natmpjdev/MPJDev");
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    if (OmpiInstrumenter.isOpenMpi(loader)) {
      return next;
    }
    if (loader == null || loader.getResource("mpjdev/Status.class") == null) {
      throw new UnsupportedOperationException(
          "this MPI library is neither MPJ Express nor Open MPI");
    }
    if (type.getClassName().contains("natmpjdev")) {
      throw new UnsupportedOperationException("MPJ's native device is not supported");
    }
    Type library = Type.getObjectType(type.getClassName());
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        if (INTERNALS.contains(type.getClassName()) || name.equals("Get_processor_name")) {
          return new InternalHooks(method, library, name + descriptor);
        }
        Op op = (access & Opcodes.ACC_PUBLIC) == 0 ? null : OPS.get(name);
        return op == null
            ? method
            : new CallBracket(method, library, op, (access & Opcodes.ACC_STATIC) != 0, descriptor);
      }
    };
  }

  private static final class InternalHooks extends MethodVisitor {
    private final Type library;
    private final String method;

    InternalHooks(MethodVisitor next, Type library, String method) {
      super(MethodRewriter.API, next);
      this.library = library;
      this.method = method;
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ARETURN && method.startsWith("Get_processor_name(")) {
        super.visitLdcInsn(library);
        hook("processorName", "(Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/String;");
      }
      super.visitInsn(opcode);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      if (opcode == Opcodes.PUTSTATIC && name.equals("dev") && method.startsWith("init(")) {
        super.visitLdcInsn(library);
        hook("wrap", "(Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;");
        super.visitTypeInsn(Opcodes.CHECKCAST, "xdev/Device");
      }
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (name.equals("iprobeAndFetch")) {
        hook(
            "fetch",
            "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;IILjava/lang/Object;)Ljava/lang/Object;");
        super.visitTypeInsn(Opcodes.CHECKCAST, "mpjdev/Status");
        return;
      }
      if (owner.equals("mpjbuf/BufferFactory") && method.startsWith("createWriteBuffer(I)")) {
        super.visitLdcInsn(library);
        hook("messageCapacity", "(ILjava/lang/Class;)I");
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    private void hook(String name, String descriptor) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
    }
  }
}
