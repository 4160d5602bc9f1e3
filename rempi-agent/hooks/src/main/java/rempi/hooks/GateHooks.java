package rempi.hooks;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.concurrent.ForkJoinPool;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;

/**
 * Called wherever the program, or one of the JDK's pools and queues, uses something that threads
 * may share. A ticket is null if the thread passes no gates, and otherwise of use to the listener
 * only.
 *
 * <p>The tests for whether a gate is needed are compiled into the program, and the gates are not.
 * With a copy of those at each site, the compiler would be busy for seconds over a plain pool.
 */
public final class GateHooks {
  /** Stands for the object that static fields belong to. */
  public static final Object STATICS = new Object();

  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    @Nullable Object ticket();

    /** Whether objects of this class keep themselves consistent between threads. */
    boolean isThreadSafe(Class<?> type);

    /** Whether this is one of the collections that leave that to their users. */
    boolean isUnsynchronised(Class<?> type);

    /** The monitor that the object's own methods take, or null. */
    @Nullable Object mutexOf(Object target);

    void beginCall(Object ticket, @Nullable Object target, boolean writes, int site);

    void endCall(Object ticket);

    /** Makes one of the calls that wait, wake or ask about threads, in the program's place. */
    @Nullable Object perform(
        Object ticket, int call, @Nullable Object target, Object[] arguments, int site)
        throws InterruptedException;

    void beginAccess(Object target, int slot, boolean writes, int site);

    void endAccess();

    /** An access that is not gated, while races are looked for. */
    default void watch(Object target, int slot, boolean writes, int site) {}

    /** The thread gives up a monitor, a lock or permits, while races are looked for. */
    default void releases(Object target, boolean isMonitor) {}

    default void forksTask() {}

    default void endsTask() {}

    default void joinedTask() {}

    /** Stands in for a collection that is about to be copied, or turned into text. */
    Object snapshot(Object ticket, Object collection, boolean asText, int site);

    /** Stands in for a collector that several tasks feed into one map. */
    Object collector(Object collector, int site);

    /** Whether the print statement with this fingerprint is one that the recording has. */
    boolean isRecordedPrint(Object ticket, int fingerprint);

    /** The last argument of a print statement. */
    void prints(Object ticket, @Nullable Object text, int site);

    void approachMonitor();

    void enteredMonitor(Object monitor, int site);

    void unparking(Thread thread);

    long input(long actual, int site);

    long time(long actual);

    void block(ForkJoinPool.ManagedBlocker blocker) throws InterruptedException;
  }

  private GateHooks() {}

  public static @Nullable Object ticket() {
    return GateSwitch.isOn() ? activeTicket() : null;
  }

  /**
   * As {@link #ticket()}, for a call that needs a gate only if the object is thread-safe. Standard
   * error has none, for what goes there is mostly diagnostics that differ from run to run.
   */
  public static @Nullable Object ticket(@Nullable Object target) {
    return GateSwitch.isOn()
            && target != null
            && mayBeThreadSafe(target.getClass())
            && target != System.err
        ? activeTicket()
        : null;
  }

  /** As {@link #ticket(Object)}. A statement that was added after the recording gets none. */
  public static @Nullable Object ticketToPrint(@Nullable Object stream, int fingerprint) {
    Object ticket = ticket(stream);
    return ticket != null && listener.isRecordedPrint(ticket, fingerprint) ? ticket : null;
  }

  /** As {@link #ticket(Object)}, for a call that may race. */
  public static @Nullable Object ticketAtRace(@Nullable Object target) {
    return GateSwitch.isOn() && target != null && listener.isUnsynchronised(target.getClass())
        ? activeTicket()
        : ticket(target);
  }

  @DontInline
  public static @Nullable Object mutexOf(Object target) {
    return listener.mutexOf(target);
  }

  @DontInline
  public static void beginCall(Object ticket, @Nullable Object target, boolean writes, int site) {
    listener.beginCall(ticket, target, writes, site);
  }

  @DontInline
  public static void endCall(Object ticket) {
    listener.endCall(ticket);
  }

  @DontInline
  public static @Nullable Object perform(
      Object ticket, int call, @Nullable Object target, Object[] arguments, int site)
      throws InterruptedException {
    return listener.perform(ticket, call, target, arguments, site);
  }

  public static void beginAccess(@Nullable Object target, int slot, boolean writes, int site) {
    if (GateSwitch.isOn() && target != null && exists(target, slot)) {
      beginActiveAccess(target, slot, writes, site);
    }
  }

  public static void endAccess() {
    if (GateSwitch.isOn()) {
      endActiveAccess();
    }
  }

  public static void watch(@Nullable Object target, int slot, boolean writes, int site) {
    if (GateSwitch.isOn() && target != null) {
      listener.watch(target, slot, writes, site);
    }
  }

  public static void releases(@Nullable Object lock) {
    if (GateSwitch.isOn() && lock != null) {
      listener.releases(lock, false);
    }
  }

  public static void leavesMonitor(Object monitor) {
    if (GateSwitch.isOn()) {
      listener.releases(monitor, true);
    }
  }

  public static void forksTask() {
    listener.forksTask();
  }

  public static void endsTask() {
    listener.endsTask();
  }

  public static void joinedTask() {
    listener.joinedTask();
  }

  public static @Nullable Object snapshot(
      @Nullable Object argument, boolean asText, boolean mayRace, int site) {
    Object ticket = mayRace ? ticketAtRace(argument) : ticket(argument);
    return ticket == null || argument == null
        ? argument
        : listener.snapshot(ticket, argument, asText, site);
  }

  public static Object collector(Object collector, int site) {
    return listener.collector(collector, site);
  }

  @DontInline
  public static void prints(Object ticket, @Nullable Object text, int site) {
    listener.prints(ticket, text, site);
  }

  public static void approachMonitor() {
    if (GateSwitch.isOn()) {
      approachActiveMonitor();
    }
  }

  public static void enteredMonitor(Object monitor, int site) {
    if (GateSwitch.isOn()) {
      enteredActiveMonitor(monitor, site);
    }
  }

  public static void unparking(@Nullable Thread thread) {
    if (GateSwitch.isOn() && thread != null) {
      listener.unparking(thread);
    }
  }

  /** Returns the recorded answer to a question whose answer depends on timing. */
  public static int input(int actual, int site) {
    return GateSwitch.isOn() ? activeInput(actual, site) : actual;
  }

  @DontInline
  public static long time(long actual) {
    return listener.time(actual);
  }

  public static void managedBlock(ForkJoinPool.ManagedBlocker blocker) throws InterruptedException {
    listener.block(blocker);
  }

  @DontInline
  private static @Nullable Object activeTicket() {
    return listener.ticket();
  }

  @DontInline
  private static void beginActiveAccess(Object target, int slot, boolean writes, int site) {
    listener.beginAccess(target, slot, writes, site);
  }

  @DontInline
  private static void endActiveAccess() {
    listener.endAccess();
  }

  @DontInline
  private static void approachActiveMonitor() {
    listener.approachMonitor();
  }

  @DontInline
  private static void enteredActiveMonitor(Object monitor, int site) {
    listener.enteredMonitor(monitor, site);
  }

  @DontInline
  private static int activeInput(int actual, int site) {
    return (int) listener.input(actual, site);
  }

  /** The compiler can decide the first tests in advance. */
  private static boolean mayBeThreadSafe(Class<?> type) {
    return type != ArrayList.class && type != HashMap.class && listener.isThreadSafe(type);
  }

  /** An access that is about to throw must not enter a gate, for it would never leave. */
  private static boolean exists(Object target, int slot) {
    return !target.getClass().isArray() || (slot >= 0 && slot < Array.getLength(target));
  }
}
