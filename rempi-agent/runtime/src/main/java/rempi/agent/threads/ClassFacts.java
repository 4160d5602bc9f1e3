package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import rempi.agent.instrument.MethodRewriter;
import rempi.hooks.StrandHooks;

/**
 * What a class declares, read from its file, because loading it while another loads is not safe.
 */
final class ClassFacts extends ClassVisitor {
  /** A field of the class that declares it. */
  record Field(String type, String simpleName, int access) {
    /** As {@code Class.name}. */
    String name() {
      return type.replace('/', '.') + "." + simpleName;
    }

    boolean is(int flag) {
      return (access & flag) != 0;
    }
  }

  /** The classes that one loader sees. */
  static final class Index {
    private final Map<String, ClassFacts> byName = new ConcurrentHashMap<>();
    private final WeakReference<ClassLoader> loader;

    Index(ClassLoader loader) {
      this.loader = new WeakReference<>(loader);
    }

    boolean isFor(@Nullable ClassLoader other) {
      return loader.refersTo(other);
    }

    void add(ClassReader type) {
      ClassFacts known = byName.get(type.getClassName());
      if (known == null || known.members.isEmpty()) {
        byName.put(type.getClassName(), new ClassFacts(type));
      }
    }

    /** Null for a field of an interface or of a class that is not followed. */
    @Nullable Field field(String owner, String name) {
      for (String type = owner; isFollowed(type); type = of(type).parent) {
        Integer access = of(type).members.get(name);
        if (access != null) {
          return new Field(type, name, access);
        }
      }
      return null;
    }

    /** The JDK class that a class inherits this method from, or null if it has its own. */
    @Nullable String jdkOwner(String owner, String name, String descriptor) {
      String type = owner;
      for (; !type.startsWith("java/"); type = of(type).parent) {
        if (!isFollowed(type) || of(type).members.containsKey(name.concat(descriptor))) {
          return null;
        }
      }
      return type;
    }

    private static boolean isFollowed(String type) {
      return !type.startsWith("[") && (Scope.isProgram(type) || Scope.isGatedJdk(type));
    }

    private ClassFacts of(String type) {
      ClassFacts facts = byName.get(type);
      if (facts == null) {
        facts = new ClassFacts(read(type));
        byName.put(type, facts);
      }
      return facts;
    }

    private @Nullable ClassReader read(String type) {
      String file = type + ".class";
      // A loader of the program's own would pass gates that only this thread happens to come by.
      StrandHooks.beginUnfollowed();
      try (InputStream in =
          type.startsWith("java/")
              ? Object.class.getModule().getResourceAsStream(file)
              : requireNonNull(loader.get()).getResourceAsStream(file)) {
        return in == null ? null : new ClassReader(in);
      } catch (IOException | IllegalArgumentException e) {
        // Then the program cannot load it either.
        return null;
      } finally {
        StrandHooks.end();
      }
    }
  }

  private final String parent;

  /** Fields by name and methods by name and descriptor, with their access flags. */
  private final Map<String, Integer> members = new HashMap<>();

  private ClassFacts(@Nullable ClassReader type) {
    super(MethodRewriter.API);
    parent = type == null || type.getSuperName() == null ? "java/lang/Object" : type.getSuperName();
    if (type != null) {
      type.accept(this, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    }
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String generic,
      @Nullable Object value) {
    members.put(name, access);
    return null;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String generic,
      String @Nullable [] exceptions) {
    // Only methods that hide one of the JDK's are ever asked for.
    if (!parent.equals("java/lang/Object")) {
      members.put(name.concat(descriptor), access);
    }
    return null;
  }
}
