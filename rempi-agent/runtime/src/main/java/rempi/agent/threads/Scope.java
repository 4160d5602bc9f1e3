package rempi.agent.threads;

import rempi.agent.instrument.Program;

/**
 * Which classes get gates, by internal name. The JDK's pools, queues and futures are built from
 * locks and atomics, so they are treated as part of the program and need no rules of their own.
 */
final class Scope {
  static final String CONCURRENT = "java/util/concurrent/";

  private Scope() {}

  static boolean isProgram(String type) {
    return Program.has(type) && !type.startsWith("javax/");
  }

  static boolean isGatedJdk(String type) {
    if (!type.startsWith("java/util/")) {
      return false;
    }
    return switch (type) {
      case "java/util/Timer",
          "java/util/TimerThread",
          "java/util/TimerTask",
          "java/util/stream/AbstractShortCircuitTask",
          "java/util/stream/ForEachOps$ForEachOrderedTask" ->
          true;
      default ->
          switch (family(type)) {
            case "AbstractExecutorService",
                "ThreadPoolExecutor",
                "ScheduledThreadPoolExecutor",
                "ThreadPerTaskExecutor",
                "FutureTask",
                "ArrayBlockingQueue",
                "LinkedBlockingQueue",
                "LinkedBlockingDeque",
                "PriorityBlockingQueue",
                "DelayQueue",
                "CyclicBarrier",
                "Phaser" ->
                true;
            default -> racesOnPurpose(type);
          };
    };
  }

  /** Whether the class reads plain fields that other threads are writing. */
  static boolean racesOnPurpose(String type) {
    return switch (family(type)) {
      case "CompletableFuture", "SynchronousQueue", "LinkedTransferQueue" -> true;
      default -> false;
    };
  }

  /** The simple name of the outermost class, if that is in {@code java.util.concurrent}. */
  private static String family(String type) {
    int nested = type.indexOf('$');
    return type.startsWith(CONCURRENT)
        ? type.substring(CONCURRENT.length(), nested < 0 ? type.length() : nested)
        : "";
  }
}
