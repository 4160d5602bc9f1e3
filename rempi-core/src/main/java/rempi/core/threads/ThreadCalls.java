package rempi.core.threads;

import java.time.Duration;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/** Makes each {@link ThreadCall} in the program's place. */
public final class ThreadCalls {
  private static final List<Thread.State> STATES = List.of(Thread.State.values());

  private final Passages passages;
  private final Object[] arguments;
  private final int site;

  public ThreadCalls(Passages passages, Object[] arguments, int site) {
    this.passages = passages;
    this.arguments = arguments;
    this.site = site;
  }

  /** Returns the method's result, boxed. The target of a static method is the current thread. */
  public @Nullable Object perform(ThreadCall call, Object target) throws InterruptedException {
    return switch (call) {
      case WAIT -> await(new MonitorWait(target, millisAndNanos(Wait.FOREVER)));
      case LOCK -> await(new LockWait((Lock) target, Wait.UNINTERRUPTIBLY));
      case LOCK_INTERRUPTIBLY -> await(new LockWait((Lock) target, Wait.FOREVER));
      case TRY_LOCK -> await(new LockWait((Lock) target, timeout(Wait.NOT_AT_ALL)));
      case AWAIT -> await(new ConditionWait((Condition) target, timeout(Wait.FOREVER)));
      case AWAIT_NANOS -> awaitNanos((Condition) target, (Long) arguments[0]);
      case AWAIT_UNTIL -> await(new ConditionWait((Condition) target, until((Date) arguments[0])));
      case AWAIT_UNINTERRUPTIBLY ->
          await(new ConditionWait((Condition) target, Wait.UNINTERRUPTIBLY));
      case ACQUIRE -> acquire(target, Wait.FOREVER);
      case ACQUIRE_UNINTERRUPTIBLY -> acquire(target, Wait.UNINTERRUPTIBLY);
      case TRY_ACQUIRE -> acquire(target, timeout(Wait.NOT_AT_ALL));
      case DRAIN_PERMITS -> drain((Semaphore) target);
      case AWAIT_LATCH -> await(new LatchWait((CountDownLatch) target, timeout(Wait.FOREVER)));
      case JOIN -> await(new JoinWait((Thread) target, millisAndNanos(Wait.FOREVER)));
      case SLEEP -> await(new Sleep(millisAndNanos(0)));
      case SLEEP_UNITS -> sleep((TimeUnit) target, (Long) arguments[0]);
      case IS_ALIVE -> isAlive((Thread) target);
      case GET_STATE -> state((Thread) target, ((Thread) target).getState());
      case INTERRUPT -> signal((Thread) target, true);
      case IS_INTERRUPTED -> isInterrupted((Thread) target);
      case INTERRUPTED -> isInterrupted((Thread) target) && clearInterrupt();
      case PARK -> park(Wait.FOREVER, arguments.length == 1);
      case PARK_NANOS ->
          park(Math.max(0, (Long) arguments[arguments.length - 1]), arguments.length == 2);
      case UNPARK -> arguments[0] instanceof Thread thread ? signal(thread, false) : null;
    };
  }

  private boolean await(Wait wait) throws InterruptedException {
    Wait.Outcome outcome = passages.await(wait, site);
    if (outcome != Wait.Outcome.INTERRUPTED) {
      return outcome == Wait.Outcome.SUCCEEDED;
    }
    // This passage follows that of the thread that interrupted.
    passages.signal(Thread.currentThread(), false, site);
    if (passages instanceof ReplayingPassages) {
      Thread.interrupted();
    }
    passages.exit();
    throw interruption(wait.op == Op.SLEEP ? "sleep interrupted" : null);
  }

  private long awaitNanos(Condition condition, long nanos) throws InterruptedException {
    ConditionWait wait = new ConditionWait(condition, Math.max(0, nanos));
    boolean unused = await(wait);
    return passages.input(wait.nanosLeft(), site);
  }

  private boolean acquire(Object semaphore, long nanos) throws InterruptedException {
    int permits = arguments.length > 0 && arguments[0] instanceof Integer count ? count : 1;
    return await(new SemaphoreWait((Semaphore) semaphore, permits, nanos));
  }

  private int drain(Semaphore semaphore) throws InterruptedException {
    while (true) {
      int permits = (int) passages.input(semaphore.availablePermits(), site);
      if (permits < 0) {
        semaphore.release(-permits);
      }
      if (permits <= 0 || await(new SemaphoreWait(semaphore, permits, Wait.NOT_AT_ALL))) {
        return permits;
      }
    }
  }

  private boolean sleep(TimeUnit unit, long time) throws InterruptedException {
    return time > 0 && await(new Sleep(unit.toNanos(time)));
  }

  private boolean park(long nanos, boolean hasBlocker) throws InterruptedException {
    return await(new Park(hasBlocker ? arguments[0] : null, nanos));
  }

  private boolean isAlive(Thread thread) {
    boolean isNew = thread.getState() == Thread.State.NEW;
    Thread.State actual =
        thread.isAlive()
            ? Thread.State.RUNNABLE
            : isNew ? Thread.State.NEW : Thread.State.TERMINATED;
    return state(thread, actual) == Thread.State.RUNNABLE;
  }

  private Thread.State state(Thread thread, Thread.State actual) {
    // Being runnable is the usual answer, so it is the one that takes no room.
    int usual = Thread.State.RUNNABLE.ordinal();
    int answer = (int) passages.input(actual.ordinal() ^ usual, site) ^ usual;
    Thread.State state = STATES.get(Math.floorMod(answer, STATES.size()));
    if (state == Thread.State.TERMINATED) {
      JoinWait.awaitEnd(thread);
    }
    return state;
  }

  private @Nullable Object signal(Thread thread, boolean interrupts) {
    passages.signal(thread, true, site);
    try {
      if (interrupts) {
        thread.interrupt();
      } else {
        LockSupport.unpark(thread);
      }
    } finally {
      passages.exit();
    }
    return null;
  }

  private boolean isInterrupted(Thread thread) {
    passages.signal(thread, false, site);
    try {
      return passages.input(thread.isInterrupted() ? 1 : 0, site) != 0;
    } finally {
      passages.exit();
    }
  }

  private static boolean clearInterrupt() {
    Thread.interrupted();
    return true;
  }

  /** From arguments that end in a time and its unit. */
  private long timeout(long otherwise) {
    int last = arguments.length - 1;
    return last < 1
        ? otherwise
        : Math.max(0, ((TimeUnit) arguments[last]).toNanos((Long) arguments[last - 1]));
  }

  /** From the arguments of the methods of {@link Thread} and {@link Object}. */
  private long millisAndNanos(long ifZero) {
    if (arguments.length == 0) {
      return Wait.FOREVER;
    }
    if (!(arguments[0] instanceof Long millis)) {
      return Math.max(0, TimeUnit.NANOSECONDS.convert((Duration) arguments[0]));
    }
    int nanos = arguments.length > 1 ? (Integer) arguments[1] : 0;
    if (millis < 0) {
      throw new IllegalArgumentException("timeout value is negative");
    }
    if (nanos < 0 || nanos > 999_999) {
      throw new IllegalArgumentException("nanosecond timeout value out of range");
    }
    long whole = TimeUnit.MILLISECONDS.toNanos(millis);
    return whole + nanos == 0 ? ifZero : Math.max(whole, whole + nanos);
  }

  @SuppressWarnings("JavaUtilDate")
  private long until(Date deadline) {
    long left = deadline.getTime() - passages.time(System.currentTimeMillis());
    return TimeUnit.MILLISECONDS.toNanos(Math.max(0, left));
  }

  /** Programs print these, so the trace must be the same in a recording and in its replay. */
  private static InterruptedException interruption(@Nullable String message) {
    InterruptedException thrown = new InterruptedException(message);
    StackTraceElement[] stack = thrown.getStackTrace();
    int ours = 0;
    while (ours < stack.length
        && stack[ours].getClassName().matches("rempi\\.(core|agent|hooks)\\..*")) {
      ours++;
    }
    thrown.setStackTrace(Arrays.copyOfRange(stack, ours, stack.length));
    return thrown;
  }
}
