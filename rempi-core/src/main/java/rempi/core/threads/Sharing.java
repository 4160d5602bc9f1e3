package rempi.core.threads;

import java.lang.reflect.Field;
import java.util.List;
import org.agrona.UnsafeApi;
import org.jspecify.annotations.Nullable;

/** How one of the JDK's classes keeps its objects consistent between threads. */
public final class Sharing {
  private enum Way {
    NONE,
    /** A collection, or a view or an iterator of one, that leaves it to its users. */
    UNSYNCHRONISED,
    /** By atomic steps, around which a recording holds a gate. */
    ATOMIC,
    /** By a monitor, which then is the gate. */
    MONITOR,
    /** As the object does that it is a view of. */
    VIEW
  }

  private static final long NO_OWNER = -1;

  private static final String CONCURRENT = "java.util.concurrent.";

  private static final String PLAIN_COLLECTIONS =
      "java\\.util\\.(\\w+(List|Set|Map|Queue|Deque))(\\$.*)?";

  /** The fields through which views, iterators, locks and conditions reach what they share. */
  private static final List<String> OWNERS = List.of("mutex", "sync", "map", "m", "this$0");

  private static final ClassValue<Sharing> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected Sharing computeValue(Class<?> type) {
          return type.getClassLoader() == null ? new Sharing(type) : get(type.getSuperclass());
        }
      };

  private final Way way;
  private final long ownerOffset;

  private Sharing(Class<?> type) {
    way = wayOf(type);
    ownerOffset = way == Way.NONE ? NO_OWNER : ownerOffset(type);
  }

  public static boolean isThreadSafe(Class<?> type) {
    Way way = OF_CLASS.get(type).way;
    return way != Way.NONE && way != Way.UNSYNCHRONISED;
  }

  public static boolean isUnsynchronised(Class<?> type) {
    return OF_CLASS.get(type).way == Way.UNSYNCHRONISED;
  }

  /** The monitor that the object's methods take, or null. */
  public static @Nullable Object mutexOf(Object target) {
    Sharing sharing = OF_CLASS.get(target.getClass());
    return sharing.way == Way.MONITOR ? sharing.owner(target) : null;
  }

  /** The object whose state a call on this one uses. */
  public static Object ownerOf(Object target) {
    Sharing sharing = OF_CLASS.get(target.getClass());
    Object owner = sharing.owner(target);
    return owner == target || sharing.way == Way.MONITOR ? owner : ownerOf(owner);
  }

  private Object owner(Object target) {
    Object owner = ownerOffset == NO_OWNER ? null : UnsafeApi.getReference(target, ownerOffset);
    return owner == null ? target : owner;
  }

  private static Way wayOf(Class<?> type) {
    String name = type.getName();
    if (name.startsWith(CONCURRENT)) {
      return name.substring(CONCURRENT.length())
              .matches(
                  "atomic\\..*|Concurrent.*|CopyOnWriteArray(List|Set)|Semaphore|CountDownLatch"
                      + "|locks\\.(Reentrant.*|.*\\$ConditionObject)")
          ? Way.ATOMIC
          : Way.NONE;
    }
    return switch (name) {
      case "java.util.Random" -> Way.ATOMIC;
      case "java.util.Collections$SetFromMap" -> Way.VIEW;
      case "java.util.Vector",
          "java.util.Stack",
          "java.util.Hashtable",
          "java.lang.StringBuffer",
          "java.io.PrintStream" ->
          Way.MONITOR;
      case "java.lang.StringBuilder" -> Way.UNSYNCHRONISED;
      default -> {
        if (name.startsWith("java.util.Collections$Synchronized")) {
          yield Way.MONITOR;
        }
        yield name.matches(PLAIN_COLLECTIONS) ? Way.UNSYNCHRONISED : Way.NONE;
      }
    };
  }

  private static long ownerOffset(Class<?> type) {
    for (Class<?> declaring = type; declaring != null; declaring = declaring.getSuperclass()) {
      for (Field field : declaring.getDeclaredFields()) {
        if (OWNERS.contains(field.getName()) && !field.getType().isPrimitive()) {
          return UnsafeApi.objectFieldOffset(field);
        }
      }
    }
    return NO_OWNER;
  }
}
