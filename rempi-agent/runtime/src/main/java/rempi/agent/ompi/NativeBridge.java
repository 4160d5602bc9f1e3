package rempi.agent.ompi;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import rempi.hooks.OmpiNatives;

/** Pairs the interfaces of {@link OmpiNatives} with the library's native methods. */
public final class NativeBridge {
  private static final Map<Class<?>, List<String>> OWNERS =
      Map.of(
          OmpiNatives.Sends.class, List.of("mpi/Comm"),
          OmpiNatives.Receives.class, List.of("mpi/Comm", NativeCalls.MESSAGE),
          OmpiNatives.Requests.class, List.of("mpi/Request", "mpi/Prequest"),
          OmpiNatives.Comms.class, List.of("mpi/Comm", "mpi/Intracomm"),
          OmpiNatives.Types.class, List.of(NativeCalls.DATATYPE));

  /** Most native methods ignore their object, so any of its class will do: a constant of MPI. */
  private static final Map<String, List<String>> ANY_OBJECT =
      Map.of(
          "mpi/Comm",
          List.of("COMM_WORLD", "Lmpi/Intracomm;"),
          "mpi/Intracomm",
          List.of("COMM_WORLD", "Lmpi/Intracomm;"),
          "mpi/Request",
          List.of("REQUEST_NULL", "Lmpi/Request;"),
          "mpi/Datatype",
          List.of("BYTE", "Lmpi/Datatype;"));

  private static final Map<String, Method> STAND_INS = new HashMap<>();

  static {
    for (Class<?> group :
        List.of(OmpiNatives.Sends.class, OmpiNatives.Receives.class, OmpiNatives.Requests.class)) {
      for (Method method : group.getMethods()) {
        for (String owner : OWNERS.getOrDefault(group, List.of())) {
          STAND_INS.put(owner + "." + method.getName(), method);
        }
      }
    }
  }

  private NativeBridge() {}

  /** Implements the interface by the native methods, with a class in the package of {@code mpi}. */
  public static <T> T to(Class<T> group, Class<?> mpi) throws ReflectiveOperationException {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    String[] interfaces = {Type.getInternalName(group)};
    type.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC,
        "mpi/Rempi" + group.getSimpleName(),
        null,
        "java/lang/Object",
        interfaces);
    MethodVisitor constructor = type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);

    Map<String, Method> natives = new HashMap<>();
    for (String owner : OWNERS.getOrDefault(group, List.of())) {
      for (Method method :
          Class.forName(owner.replace('/', '.'), false, mpi.getClassLoader())
              .getDeclaredMethods()) {
        if (Modifier.isNative(method.getModifiers())) {
          natives.put(method.getName(), method);
        }
      }
    }
    for (Method declared : group.getMethods()) {
      Method target = natives.get(declared.getName());
      if (target == null) {
        throw new NoSuchMethodException(declared.getName());
      }
      forward(type, declared, target);
    }
    MethodHandles.Lookup inPackage = MethodHandles.privateLookupIn(mpi, MethodHandles.lookup());
    return group.cast(inPackage.defineClass(type.toByteArray()).getConstructor().newInstance());
  }

  /** The binding's method that is called in place of a native one, or null. */
  static @Nullable Method standIn(String owner, String method) {
    return STAND_INS.get(owner + "." + method);
  }

  private static void forward(ClassWriter type, Method declared, Method target) {
    MethodVisitor code =
        type.visitMethod(
            Opcodes.ACC_PUBLIC, declared.getName(), Type.getMethodDescriptor(declared), null, null);
    String owner = Type.getInternalName(target.getDeclaringClass());
    boolean isStatic = Modifier.isStatic(target.getModifiers());
    int slot = 1;
    if (declared.getParameterCount() > target.getParameterCount()) {
      code.visitVarInsn(Opcodes.ALOAD, slot++);
      code.visitTypeInsn(Opcodes.CHECKCAST, owner);
    } else if (!isStatic) {
      List<String> constant = ANY_OBJECT.getOrDefault(owner, List.of());
      code.visitFieldInsn(Opcodes.GETSTATIC, NativeCalls.MPI, constant.get(0), constant.get(1));
    }
    for (Type parameter : Type.getArgumentTypes(target)) {
      code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    code.visitMethodInsn(
        isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        owner,
        target.getName(),
        Type.getMethodDescriptor(target),
        false);
    code.visitInsn(Type.getReturnType(declared).getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
  }
}
