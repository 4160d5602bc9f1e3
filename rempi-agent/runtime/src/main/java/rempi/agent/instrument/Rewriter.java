package rempi.agent.instrument;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;

/** Runs the instrumenters that a class concerns, in one pass. */
public final class Rewriter implements ClassFileTransformer {
  private static final ClassLoader OWN_LOADER = Rewriter.class.getClassLoader();

  private final List<Instrumenter> instrumenters;

  public Rewriter(List<Instrumenter> instrumenters) {
    this.instrumenters = instrumenters;
  }

  /** Rewrites classes from now on, and those that the instrumenters know to be loaded already. */
  public void install(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    Set<Class<?>> loaded = new LinkedHashSet<>();
    for (Instrumenter instrumenter : instrumenters) {
      loaded.addAll(instrumenter.loadedEarly());
    }
    instrumentation.addTransformer(this, true);
    if (!loaded.isEmpty()) {
      // With any agent, the JVM resolves its modules anew, and the compiler then expects their
      // keys in every HashMap. That halves the speed of the program's. This makes it forget them.
      loaded.add(HashMap.class);
      instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || loader == OWN_LOADER || name.startsWith("rempi/agent/")) {
      return null;
    }
    List<Instrumenter> concerned = new ArrayList<>();
    for (Instrumenter instrumenter : instrumenters) {
      if (instrumenter.mayConcern(loader, name)) {
        concerned.add(instrumenter);
      }
    }
    while (!concerned.isEmpty()) {
      try {
        return rewrite(loader, bytes, concerned);
      } catch (RuntimeException | LinkageError e) {
        giveUpOne(concerned, name.replace('/', '.'), e);
      }
    }
    return null;
  }

  /** The JVM would swallow the failure, and run the class unrecorded. */
  private static void giveUpOne(List<Instrumenter> concerned, String className, Throwable failure) {
    for (int i = concerned.size() - 1; i >= 0; i--) {
      if (!concerned.get(i).isEssential()) {
        concerned.remove(i).missed(className);
        return;
      }
    }
    Verdict.say("Cannot follow the calls of " + className + ": " + failure);
    Runtime.getRuntime().halt(ExitStatus.BAD_RECORDING);
  }

  private static byte @Nullable [] rewrite(
      @Nullable ClassLoader loader, byte[] bytes, List<Instrumenter> concerned) {
    ClassReader reader = new ClassReader(bytes);
    int flags = 0;
    for (Instrumenter instrumenter : concerned) {
      // Computing frames would load classes, so instrumenters keep or write their own.
      flags |= instrumenter.sizesStacks() ? 0 : ClassWriter.COMPUTE_MAXS;
    }
    Output output = new Output();
    ClassVisitor first = output;
    for (Instrumenter instrumenter : concerned) {
      first = instrumenter.visitor(loader, reader, first);
    }
    if (first == output) {
      return null;
    }
    ClassWriter writer = new ClassWriter(reader, flags);
    output.goTo(writer);
    reader.accept(first, 0);
    return writer.toByteArray();
  }

  /** A writer begins by indexing all constants, so a class that is left alone gets none. */
  private static final class Output extends ClassVisitor {
    Output() {
      super(MethodRewriter.API);
    }

    void goTo(ClassWriter writer) {
      cv = writer;
    }
  }
}
