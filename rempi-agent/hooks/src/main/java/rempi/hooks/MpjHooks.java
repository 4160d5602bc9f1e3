package rempi.hooks;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.vm.annotation.DontInline;
import org.jspecify.annotations.Nullable;

/**
 * Called by the classes of MPJ Express. Its own types appear as Object, being out of reach here.
 */
public final class MpjHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  /** The receives that hybdev polls for, by their buffers. */
  public static final Map<Object, Fetcher> FETCHERS = new ConcurrentHashMap<>();

  public interface Listener {
    /** The current thread's side of the binding for the copy of MPJ that has this class. */
    Caller caller(Class<?> library);
  }

  /** Each rank of a JVM has its own subclass, and calls through an interface would be slower. */
  public abstract static class Caller {
    /**
     * A public method begins. The target is its communicator, request or array of requests. The
     * operand is the buffer of a send or receive, and the operation of a reduction.
     */
    public abstract void enter(
        int op,
        @Nullable Object target,
        int peer,
        int tag,
        int count,
        @Nullable Object type,
        @Nullable Object operand,
        int offset);

    public abstract void leave(@Nullable Throwable thrown);

    /** The device that MPJ is to use in place of this one. */
    public abstract Object wrap(Object device);

    /** How much to allocate for the buffer of the next message, which needs this many bytes. */
    public abstract int messageCapacity(int bytes);

    /** Makes the barrier of Finalize. */
    public abstract void finalBarrier(Object world);

    public abstract String processorName(String actual);
  }

  public interface Fetcher {
    /** Polls one of hybdev's inner devices, and returns the status if that got a message. */
    @Nullable Object fetch(
        Object device, Object source, Object self, int tag, int context, Object buffer);
  }

  private MpjHooks() {}

  @DontInline
  public static void enter(
      int op,
      @Nullable Object target,
      int peer,
      int tag,
      int count,
      @Nullable Object type,
      @Nullable Object operand,
      int offset,
      Class<?> library) {
    listener.caller(library).enter(op, target, peer, tag, count, type, operand, offset);
  }

  @DontInline
  public static void leave(@Nullable Throwable thrown, Class<?> library) {
    listener.caller(library).leave(thrown);
  }

  public static Object wrap(Object device, Class<?> library) {
    return listener.caller(library).wrap(device);
  }

  public static int messageCapacity(int bytes, Class<?> library) {
    return listener.caller(library).messageCapacity(bytes);
  }

  public static void finalBarrier(Object world, Class<?> library) {
    listener.caller(library).finalBarrier(world);
  }

  public static String processorName(String actual, Class<?> library) {
    return listener.caller(library).processorName(actual);
  }

  public static @Nullable Object fetch(
      Object device, Object source, Object self, int tag, int context, Object buffer) {
    return Objects.requireNonNull(FETCHERS.get(buffer))
        .fetch(device, source, self, tag, context, buffer);
  }
}
