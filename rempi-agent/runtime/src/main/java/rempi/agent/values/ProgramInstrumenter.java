package rempi.agent.values;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.trail.CallSites;

/**
 * Hooks clocks and randomness where the program calls them. What the JDK and MPI read for their own
 * ends depends on timing, and stays out of the recording that way.
 */
final class ProgramInstrumenter implements Instrumenter {
  private static final int FIELD_CONSTANT = 9;
  private static final int INTERFACE_METHOD_CONSTANT = 11;
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  /** Loggers, so that a new log line keeps a recording valid, and tools that share the JVM. */
  private static final List<String> BYSTANDERS =
      List.of(
          "org.apache.log4j.",
          "org.apache.logging.",
          "org.slf4j.",
          "ch.qos.logback.",
          "runtime.common.",
          "com.sun.tools.",
          "com.intellij.rt.",
          "org.jacoco.");

  static boolean isProgram(String className) {
    return CallSites.isProgram(className) && !Caller.startsWithAny(className, BYSTANDERS);
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return loader != null && loader != PLATFORM && isProgram(name.replace('/', '.'));
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    if (!mentionsSource(type)) {
      return next;
    }
    return new MethodRewriter(next) {
      private @Nullable String file;

      @Override
      public void visitSource(@Nullable String source, @Nullable String debug) {
        file = source;
        super.visitSource(source, debug);
      }

      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        return new SeedParts(
            new ProgramMethod(method, type.getClassName().replace('/', '.'), name, file));
      }
    };
  }

  /** Goes by the constant pool, so that the code of most classes is never parsed. */
  private static boolean mentionsSource(ClassReader type) {
    char[] scratch = new char[type.getMaxStringLength()];
    for (int item = 1; item < type.getItemCount(); item++) {
      int offset = type.getItem(item);
      int tag = offset == 0 ? 0 : type.readByte(offset - 1);
      if (tag < FIELD_CONSTANT || tag > INTERFACE_METHOD_CONSTANT) {
        continue;
      }
      String owner = type.readClass(offset, scratch);
      if (owner.startsWith("java") || owner.equals("mpi/MPI")) {
        int member = type.getItem(type.readUnsignedShort(offset + 2));
        String name = type.readUTF8(member, scratch);
        if (Reading.of(owner, name, type.readUTF8(member + 2, scratch)) != null
            || Unrecorded.behind(owner, name) != null
            || owner.equals("java/util/concurrent/ThreadLocalRandom")
            || owner.equals("java/security/SecureRandom")) {
          return true;
        }
      }
    }
    return false;
  }
}
