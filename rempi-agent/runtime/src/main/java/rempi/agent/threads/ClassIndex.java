package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import rempi.agent.instrument.Members;
import rempi.hooks.StrandHooks;

/**
 * What the classes declare that one loader sees. It reads their files, because loading one class
 * while another loads is not safe.
 */
final class ClassIndex {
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

  /** The members have their access flags. Fields go by name, methods by name and descriptor. */
  private record Declared(boolean isFollowed, String parent, Map<String, Integer> members) {}

  private static final String OBJECT = "java/lang/Object";
  private static final Declared UNREADABLE = new Declared(true, OBJECT, Map.of());
  private static final Declared UNFOLLOWED = new Declared(false, OBJECT, Map.of());

  /**
   * The methods that get gates when they are called through a subclass of the program's own. Asking
   * that of every method would read each class file twice.
   */
  private static final Set<String> INHERITED =
      Set.of(
          ("wait join sleep isAlive getState interrupt isInterrupted interrupted activeCount lock"
                  + " lockInterruptibly tryLock unlock isLocked acquire acquireUninterruptibly"
                  + " tryAcquire release drainPermits availablePermits await countDown getCount isDone"
                  + " get set lazySet getAndSet compareAndSet getAndIncrement getAndDecrement getAndAdd"
                  + " incrementAndGet decrementAndGet addAndGet updateAndGet getAndUpdate increment sum"
                  + " put putIfAbsent putAll getOrDefault compute computeIfAbsent computeIfPresent merge"
                  + " replace containsKey keySet values entrySet add addAll addElement elementAt offer"
                  + " poll peek push pop remove clear contains size isEmpty iterator forEach toArray"
                  + " nextInt nextLong nextFloat nextDouble nextBoolean nextGaussian nextBytes")
              .split(" "));

  private final Map<String, Declared> byName = new ConcurrentHashMap<>();
  private final WeakReference<ClassLoader> loader;

  ClassIndex(ClassLoader loader) {
    this.loader = new WeakReference<>(loader);
  }

  boolean isFor(@Nullable ClassLoader other) {
    return loader.refersTo(other);
  }

  /** Takes a class that is being loaded. */
  void add(ClassReader type) {
    Declared known = byName.get(type.getClassName());
    if (known == null || known.members.isEmpty()) {
      byName.put(type.getClassName(), declaredBy(type));
    }
  }

  /** Null for a field of an interface or of a class that is not followed. */
  @Nullable Field field(String owner, String name) {
    String type = owner;
    for (Declared declared = of(type); declared.isFollowed; declared = of(type)) {
      Integer access = declared.members.get(name);
      if (access != null) {
        return new Field(type, name, access);
      }
      type = declared.parent;
    }
    return null;
  }

  /** The JDK class that a class inherits this method from, or null if it has its own. */
  @Nullable String jdkOwner(String owner, String name, String descriptor) {
    if (name.equals("<init>")) {
      return null;
    }
    if (owner.startsWith("java/")) {
      return owner.equals("java/util/TimerThread") ? "java/lang/Thread" : owner;
    }
    if (!INHERITED.contains(name)) {
      return null;
    }
    String method = name.concat(descriptor);
    String type = owner;
    while (!type.startsWith("java/")) {
      Declared declared = of(type);
      if (!declared.isFollowed || declared.members.containsKey(method)) {
        return null;
      }
      type = declared.parent;
    }
    return type;
  }

  private Declared of(String type) {
    Declared declared = byName.get(type);
    if (declared == null) {
      boolean isFollowed =
          !type.startsWith("[") && (Scope.isProgram(type) || Scope.isGatedJdk(type));
      declared = isFollowed ? read(type) : UNFOLLOWED;
      byName.put(type, declared);
    }
    return declared;
  }

  private Declared read(String type) {
    // A loader of the program's own would pass gates that only this thread happens to come by.
    StrandHooks.beginUnfollowed();
    try (InputStream in = open(type.concat(".class"))) {
      return in == null ? UNREADABLE : declaredBy(new ClassReader(in));
    } catch (IOException | IllegalArgumentException e) {
      // Then the program cannot load it either.
      return UNREADABLE;
    } finally {
      StrandHooks.end();
    }
  }

  private @Nullable InputStream open(String file) throws IOException {
    if (file.startsWith("java/")) {
      return Object.class.getModule().getResourceAsStream(file);
    }
    ClassLoader source = requireNonNull(loader.get());
    // The loader itself would first search every module of the JDK.
    InputStream onClassPath =
        source == ClassLoader.getSystemClassLoader()
            ? source.getUnnamedModule().getResourceAsStream(file)
            : null;
    return onClassPath != null ? onClassPath : source.getResourceAsStream(file);
  }

  private static Declared declaredBy(ClassReader type) {
    String parent = type.getSuperName() == null ? OBJECT : type.getSuperName();
    Map<String, Integer> members = new HashMap<>();
    Members field = Members.fieldsOf(type);
    while (field.next()) {
      members.put(field.name(), field.access());
    }
    // Only methods that hide one of the JDK's are ever asked for.
    if (!parent.equals(OBJECT)) {
      for (Members method = field.thenMethods(); method.next(); ) {
        if (INHERITED.contains(method.name())) {
          members.put(method.name().concat(method.descriptor()), method.access());
        }
      }
    }
    return new Declared(true, parent, members);
  }
}
