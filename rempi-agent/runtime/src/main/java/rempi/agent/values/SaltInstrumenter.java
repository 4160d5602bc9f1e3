package rempi.agent.values;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.MethodRewriter;

/**
 * Has {@code Set.of} and {@code Map.of} iterate as in the recorded run. The JVM's salt itself
 * cannot be changed: compiled code holds copies of it, and some iteration may be under way.
 */
final class SaltInstrumenter implements Instrumenter {
  private static final String COLLECTIONS = "java/util/ImmutableCollections";

  @Override
  public List<Class<?>> loadedEarly() throws ClassNotFoundException {
    List<Class<?>> salted = new ArrayList<>();
    for (Class<?> member : Class.forName(COLLECTIONS.replace('/', '.')).getNestMembers()) {
      if (mayConcern(null, member.getName().replace('.', '/'))) {
        salted.add(member);
      }
    }
    return salted;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return name.startsWith(COLLECTIONS + "$Set") || name.startsWith(COLLECTIONS + "$MapN");
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    return new MethodRewriter(next) {
      @Override
      protected MethodVisitor rewrite(
          int access, String name, String descriptor, MethodVisitor method) {
        return new SaltReads(method);
      }
    };
  }

  private static final class SaltReads extends MethodVisitor {
    SaltReads(MethodVisitor next) {
      super(MethodRewriter.API, next);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      super.visitFieldInsn(opcode, owner, name, descriptor);
      if (name.equals("SALT32L")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, ValueSupport.HOOKS, "salt", "(J)J", false);
      } else if (name.equals("REVERSE")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, ValueSupport.HOOKS, "reverse", "(Z)Z", false);
      }
    }
  }
}
