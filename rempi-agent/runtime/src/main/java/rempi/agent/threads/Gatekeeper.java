package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;
import rempi.core.threads.Park;
import rempi.core.threads.Passages;
import rempi.core.threads.Sharing;
import rempi.core.threads.ThreadCall;
import rempi.core.threads.ThreadCalls;
import rempi.hooks.GateHooks;

/** Takes each hook to the current thread's {@link Passages}, which serve as its ticket. */
class Gatekeeper implements GateHooks.Listener {
  /** Racing collections share a gate, because the text or the hash of one reads those inside it. */
  private static final Object COLLECTIONS = new Object();

  @Override
  public final @Nullable Passages ticket() {
    return Strands.strand().passages();
  }

  @Override
  public final boolean isThreadSafe(Class<?> type) {
    return Sharing.isThreadSafe(type);
  }

  @Override
  public final boolean isUnsynchronised(Class<?> type) {
    return Sharing.isUnsynchronised(type);
  }

  /** The JDK's loops have no gates, so they get a copy or a text that was made inside one. */
  @Override
  public final Object snapshot(Object ticket, Object collection, boolean asText, int site) {
    Object mutex = mutexOf(collection);
    if (mutex != null) {
      synchronized (mutex) {
        enteredMonitor(mutex, site);
        releases(mutex, true);
        return asText ? collection.toString() : copyOf(collection);
      }
    }
    beginCall(ticket, collection, false, site);
    try {
      return asText ? collection.toString() : copyOf(collection);
    } finally {
      endCall(ticket);
    }
  }

  @Override
  public final Object collector(Object collector, int site) {
    return GatedCollector.of((Collector<?, ?, ?>) collector, this, site);
  }

  @Override
  public final boolean isRecordedPrint(Object ticket, int fingerprint) {
    Passages passages = (Passages) ticket;
    return passages.prints().isRecorded(passages, fingerprint);
  }

  @Override
  public final void prints(Object ticket, @Nullable Object text, int site) {
    Passages passages = (Passages) ticket;
    passages.prints().compare(passages, text, site);
  }

  @Override
  public final @Nullable Object mutexOf(Object target) {
    return Sharing.mutexOf(target);
  }

  @Override
  public void beginCall(Object ticket, @Nullable Object target, boolean writes, int site) {
    boolean isRacing =
        target != null && isUnsynchronised(target.getClass()) && !(target instanceof StringBuilder);
    ((Passages) ticket).access(isRacing ? COLLECTIONS : ownerOf(target), writes, site);
  }

  @Override
  public void endCall(Object ticket) {
    ((Passages) ticket).exit();
  }

  @Override
  public @Nullable Object perform(
      Object ticket, int call, @Nullable Object target, Object[] arguments, int site)
      throws InterruptedException {
    return new ThreadCalls((Passages) ticket, arguments, site)
        .perform(ThreadCall.of(call), target == null ? Thread.currentThread() : target);
  }

  @Override
  public void beginAccess(Object target, int slot, boolean writes, int site) {
    Passages passages = ticket();
    if (passages != null) {
      passages.access(target, writes, site);
    }
  }

  @Override
  public final void endAccess() {
    Passages passages = ticket();
    if (passages != null) {
      passages.exit();
    }
  }

  @Override
  public final void approachMonitor() {
    Passages passages = ticket();
    if (passages != null) {
      passages.approachMonitor();
    }
  }

  @Override
  public void enteredMonitor(Object monitor, int site) {
    Passages passages = ticket();
    if (passages != null) {
      passages.enteredMonitor(monitor, site);
    }
  }

  @Override
  public final void unparking(Thread thread) {
    Park.permit(thread);
  }

  @Override
  public final long input(long actual, int site) {
    Passages passages = ticket();
    return passages == null ? actual : passages.input(actual, site);
  }

  /**
   * A pool reads the clock for its first task before it has a thread, and must keep to one clock.
   */
  @Override
  public final long time(long actual) {
    Strand strand = Strands.strand();
    if (strand.isInProgram()) {
      Strands.openGates(requireNonNull(strand.rank));
    }
    Passages passages = ticket();
    return passages == null ? actual : passages.time(actual);
  }

  /** A pool would ask the blocker as often as timing has it, and each time pass a gate. */
  @Override
  public final void block(ForkJoinPool.ManagedBlocker blocker) throws InterruptedException {
    ForkJoinPool.managedBlock(
        new ForkJoinPool.ManagedBlocker() {
          @Override
          public boolean block() throws InterruptedException {
            return blocker.isReleasable() || blocker.block();
          }

          @Override
          public boolean isReleasable() {
            return false;
          }
        });
  }

  private static Object copyOf(Object collection) {
    if (collection instanceof Map<?, ?> map) {
      return map instanceof SortedMap<?, ?> sorted
          ? new TreeMap<>(sorted)
          : new LinkedHashMap<>(map);
    }
    return new ArrayList<>((Collection<?>) collection);
  }

  static Object ownerOf(@Nullable Object target) {
    return target == null ? GateHooks.STATICS : Sharing.ownerOf(target);
  }
}
