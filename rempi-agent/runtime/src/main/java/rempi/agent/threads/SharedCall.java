package rempi.agent.threads;

import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** What a call of one of the JDK's methods needs, if threads share its receiver. */
enum SharedCall {
  NOTHING,
  /** A gate, if the receiver turns out to be thread-safe. */
  GATE,
  /** As {@link #GATE}, but the receiver may be one that takes a monitor instead. */
  GATE_OR_MONITOR,
  /** A gate, whatever class the receiver has. */
  GATE_ALWAYS,
  /** The gate of the first argument, which a handle or an updater is applied to. */
  GATE_OF_ARGUMENT,
  /** The gate of static fields. */
  GATE_OF_STATICS,
  /** Its answer depends on timing and changes nothing, so it is recorded. */
  ANSWER;

  private static final Set<String> READS =
      Set.of(
          ("size isEmpty peek peekFirst peekLast element first last firstKey lastKey firstEntry"
                  + " lastEntry floor floorKey floorEntry ceiling ceilingKey ceilingEntry lower"
                  + " lowerKey lowerEntry higher higherKey higherEntry sum intValue longValue"
                  + " floatValue doubleValue toString toArray indexOf length mappingCount keySet"
                  + " values entrySet keys elements iterator stream hasNext next forEach"
                  + " hasMoreElements nextElement")
              .split(" "));

  private static final Set<String> COPIES = Set.of("<init>", "addAll", "putAll", "copyOf");
  private static final Set<String> QUESTIONS =
      Set.of(
          ("isLocked isWriteLocked getReadLockCount hasQueuedThreads hasQueuedThread getQueueLength"
                  + " hasWaiters getWaitQueueLength availablePermits")
              .split(" "));

  /** A class of its own, so that only a JVM that has races to gate compiles the pattern. */
  private static final class PlainTypes {
    static final Pattern NAMES =
        Pattern.compile("java/util/\\w*(Collection|List|Set|Map|Queue|Deque|Iterator)");
  }

  /** {@code type} is the JDK class that has the method. */
  static SharedCall of(String type, String method, String descriptor) {
    if (type.equals("java/lang/invoke/VarHandle")) {
      return ofHandle(method, descriptor);
    }
    if (isOfObject(method)) {
      return NOTHING;
    }
    if (type.startsWith("java/util/concurrent/")) {
      return ofConcurrent(type.substring("java/util/concurrent/".length()), method);
    }
    return switch (type) {
      case "java/util/Random",
          "java/util/random/RandomGenerator",
          "java/util/Iterator",
          "java/util/Enumeration",
          "java/util/Queue",
          "java/util/Deque" ->
          GATE;
      case "java/lang/Iterable",
          "java/util/Collection",
          "java/util/List",
          "java/util/Set",
          "java/util/SortedSet",
          "java/util/NavigableSet",
          "java/util/Map",
          "java/util/SortedMap",
          "java/util/NavigableMap",
          "java/util/Vector",
          "java/util/Stack",
          "java/util/Hashtable",
          "java/lang/StringBuffer",
          "java/io/PrintStream" ->
          GATE_OR_MONITOR;
      case "java/lang/Thread" -> method.equals("activeCount") ? ANSWER : NOTHING;
      default -> NOTHING;
    };
  }

  /** Whether objects of this class, or some of this interface, are not safe to share. */
  static boolean isUnsynchronised(String type, String method) {
    return !isOfObject(method)
        && (type.equals("java/lang/StringBuilder") || PlainTypes.NAMES.matcher(type).matches());
  }

  /** Whether the method's one argument is a collection that it copies and does not keep. */
  static boolean copiesArgument(String type, String method, String descriptor) {
    return (descriptor.startsWith("(Ljava/util/Collection;)")
            || descriptor.startsWith("(Ljava/util/Map;)"))
        && type.startsWith("java/util/")
        && !type.contains("Priority")
        && COPIES.contains(method);
  }

  /** Whether the method takes any object, and uses only its text. */
  static boolean takesText(String type, String method, String descriptor) {
    if (type.equals("java/lang/Object")) {
      // Compilers name this class for a call on an interface, such as a Set.
      return method.equals("toString");
    }
    return descriptor.startsWith("(Ljava/lang/Object;)")
        && switch (type) {
          case "java/lang/String" -> method.equals("valueOf");
          case "java/lang/StringBuilder" -> method.equals("append");
          case "java/io/PrintStream" -> method.startsWith("print");
          default -> false;
        };
  }

  static boolean makesConcurrentCollector(String type, String method) {
    return type.equals("java/util/stream/Collectors") && method.contains("Concurrent");
  }

  static boolean writes(String method) {
    return !(READS.contains(method)
        || method.startsWith("contains")
        || (method.startsWith("get") && !method.startsWith("getAnd") && !method.endsWith("Reset")));
  }

  private static boolean isOfObject(String method) {
    return switch (method) {
      case "getClass", "hashCode", "equals", "clone", "notify", "notifyAll" -> true;
      default -> false;
    };
  }

  private static SharedCall ofConcurrent(String type, String method) {
    if (type.startsWith("atomic/")) {
      return type.endsWith("FieldUpdater") && !method.equals("toString") ? GATE_OF_ARGUMENT : GATE;
    }
    if (type.startsWith("Concurrent") || type.startsWith("CopyOnWrite")) {
      return GATE;
    }
    if (type.startsWith("locks/Reentrant") || type.equals("Semaphore")) {
      return QUESTIONS.contains(method) ? ANSWER : NOTHING;
    }
    return switch (method) {
      case "countDown", "getCount" -> type.equals("CountDownLatch") ? GATE : NOTHING;
      // The future may be a fork-join task, whose state has no gates.
      case "isDone" ->
          type.equals("FutureTask") || type.startsWith("Completable") ? NOTHING : ANSWER;
      case "compareAndSetForkJoinTaskTag" -> GATE_ALWAYS;
      case "getState", "setState", "compareAndSetState" ->
          type.equals("ThreadPoolExecutor$Worker") ? GATE_ALWAYS : NOTHING;
      default -> NOTHING;
    };
  }

  private static SharedCall ofHandle(String method, String descriptor) {
    int values;
    if (method.startsWith("compareAnd") || method.startsWith("weakCompareAnd")) {
      values = 2;
    } else if (method.startsWith("set") || method.startsWith("getAnd")) {
      values = 1;
    } else if (method.startsWith("get") && !method.equals("getClass")) {
      values = 0;
    } else {
      return NOTHING;
    }
    Type[] arguments = Type.getArgumentTypes(descriptor);
    return arguments.length > values && arguments[0].getSort() >= Type.ARRAY
        ? GATE_OF_ARGUMENT
        : GATE_OF_STATICS;
  }
}
