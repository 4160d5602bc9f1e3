package rempi.core.threads;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's methods that wait for threads, wake them or ask about them, with all their overloads.
 */
public enum ThreadCall {
  WAIT(Receiver.ANY, "wait"),
  LOCK(Receiver.LOCK, "lock"),
  LOCK_INTERRUPTIBLY(Receiver.LOCK, "lockInterruptibly"),
  TRY_LOCK(Receiver.LOCK, "tryLock"),
  AWAIT(Receiver.CONDITION, "await"),
  AWAIT_NANOS(Receiver.CONDITION, "awaitNanos"),
  AWAIT_UNTIL(Receiver.CONDITION, "awaitUntil"),
  AWAIT_UNINTERRUPTIBLY(Receiver.CONDITION, "awaitUninterruptibly"),
  ACQUIRE(Receiver.SEMAPHORE, "acquire"),
  ACQUIRE_UNINTERRUPTIBLY(Receiver.SEMAPHORE, "acquireUninterruptibly"),
  TRY_ACQUIRE(Receiver.SEMAPHORE, "tryAcquire"),
  DRAIN_PERMITS(Receiver.SEMAPHORE, "drainPermits"),
  AWAIT_LATCH(Receiver.LATCH, "await"),
  JOIN(Receiver.THREAD, "join"),
  SLEEP(Receiver.THREAD, "sleep"),
  IS_ALIVE(Receiver.THREAD, "isAlive"),
  GET_STATE(Receiver.THREAD, "getState"),
  INTERRUPT(Receiver.THREAD, "interrupt"),
  IS_INTERRUPTED(Receiver.THREAD, "isInterrupted"),
  INTERRUPTED(Receiver.THREAD, "interrupted"),
  SLEEP_UNITS(Receiver.TIME_UNIT, "sleep"),
  PARK(Receiver.LOCK_SUPPORT, "park"),
  PARK_NANOS(Receiver.LOCK_SUPPORT, "parkNanos"),
  UNPARK(Receiver.LOCK_SUPPORT, "unpark");

  private enum Receiver {
    ANY,
    LOCK,
    CONDITION,
    SEMAPHORE,
    LATCH,
    THREAD,
    TIME_UNIT,
    LOCK_SUPPORT
  }

  private static final List<ThreadCall> ALL = List.of(values());

  private final Receiver receiver;
  private final String method;

  ThreadCall(Receiver receiver, String method) {
    this.receiver = receiver;
    this.method = method;
  }

  public static ThreadCall of(int ordinal) {
    return ALL.get(ordinal);
  }

  /** The call that this method of a JDK class is, by the class's internal name, or null. */
  public static @Nullable ThreadCall find(String type, String method, String descriptor) {
    if (method.equals(WAIT.method)) {
      return List.of("()V", "(J)V", "(JI)V").contains(descriptor) ? WAIT : null;
    }
    Receiver receiver = receiver(type);
    for (int i = 0; receiver != Receiver.ANY && i < ALL.size(); i++) {
      if (ALL.get(i).receiver == receiver && ALL.get(i).method.equals(method)) {
        return ALL.get(i);
      }
    }
    return null;
  }

  /** Whether the receiver may be of the program's own making, which is then followed inside. */
  public boolean isOfInterface() {
    return receiver == Receiver.LOCK || receiver == Receiver.CONDITION;
  }

  private static Receiver receiver(String type) {
    return switch (type) {
      case "java/util/concurrent/locks/Lock",
          "java/util/concurrent/locks/ReentrantLock",
          "java/util/concurrent/locks/ReentrantReadWriteLock$ReadLock",
          "java/util/concurrent/locks/ReentrantReadWriteLock$WriteLock" ->
          Receiver.LOCK;
      case "java/util/concurrent/locks/Condition" -> Receiver.CONDITION;
      case "java/util/concurrent/Semaphore" -> Receiver.SEMAPHORE;
      case "java/util/concurrent/CountDownLatch" -> Receiver.LATCH;
      case "java/lang/Thread" -> Receiver.THREAD;
      case "java/util/concurrent/TimeUnit" -> Receiver.TIME_UNIT;
      case "java/util/concurrent/locks/LockSupport" -> Receiver.LOCK_SUPPORT;
      default -> Receiver.ANY;
    };
  }
}
