package rempi.agent.instrument;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.core.trail.CallSites;

/** Has the program announce where it calls MPI from, which saves a stack walk per call. */
public final class CallSiteInstrumenter implements Instrumenter {
  private static final int CLASS_CONSTANT = 7;
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  private final BiPredicate<String, String> isFollowed;

  /** {@code isFollowed} is given a method's class and name. */
  public CallSiteInstrumenter(BiPredicate<String, String> isFollowed) {
    this.isFollowed = isFollowed;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return loader != null && loader != PLATFORM && CallSites.isProgram(name.replace('/', '.'));
  }

  /** Sites only add words to messages and context to the encoder. */
  @Override
  public boolean isEssential() {
    return false;
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    if (!mentionsMpi(type)) {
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
        return new Announcer(method, type.getClassName().replace('/', '.'), name, file);
      }
    };
  }

  private static boolean mentionsMpi(ClassReader type) {
    char[] scratch = new char[type.getMaxStringLength()];
    for (int item = 1; item < type.getItemCount(); item++) {
      int offset = type.getItem(item);
      if (offset > 0
          && type.readByte(offset - 1) == CLASS_CONSTANT
          && type.readUTF8(offset, scratch).startsWith("mpi/")) {
        return true;
      }
    }
    return false;
  }

  private final class Announcer extends MethodVisitor {
    private final String type;
    private final String method;
    private final @Nullable String file;
    private int line = -1;

    Announcer(MethodVisitor next, String type, String method, @Nullable String file) {
      super(MethodRewriter.API, next);
      this.type = type;
      this.method = method;
      this.file = file;
    }

    @Override
    public void visitLineNumber(int line, Label start) {
      this.line = line;
      super.visitLineNumber(line, start);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (isFollowed.test(owner, name)) {
        super.visitLdcInsn(CallSites.register(CallSites.name(type, method, file, line)));
        super.visitMethodInsn(Opcodes.INVOKESTATIC, JdkInstrumenter.HOOKS, "atSite", "(I)V", false);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }
  }
}
