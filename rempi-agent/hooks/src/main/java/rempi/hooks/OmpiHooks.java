package rempi.hooks;

import org.jspecify.annotations.Nullable;

/** Called by the classes of Open MPI's Java bindings, around their native methods. */
public final class OmpiHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    /** The current thread's side of the binding. */
    Caller caller();
  }

  /** Communicators, datatypes and requests appear as the library's handles. */
  public interface Caller {
    /** A native method begins. Arguments that it does not have are 0. */
    void enter(int op, long comm, int peer, int tag, int count, long type);

    void leave();

    void leaveThrowing();

    /** What to call in place of the library's own methods. */
    OmpiNatives.Sends sends();

    OmpiNatives.Receives receives();

    OmpiNatives.Requests requests();

    /** The constants of this class, {@code mpi.MPI}, have their handles now. */
    void started(Class<?> library);

    /**
     * The call has made a communicator. {@code byAll} says that its parent's members all called.
     */
    void created(long comm, boolean byAll);

    /**
     * The call is a collective of the communicator that {@link #enter} named. A call that works in
     * place has no type for its share, and the other buffer tells it.
     *
     * @param reduction an {@code mpi.Op}
     */
    void joining(int count, long type, int otherCount, long otherType, @Nullable Object reduction);

    /** The call that {@link #joining} announced is about to return. */
    void joined();

    /** A non-blocking collective has begun. Returns the request's handle for the program. */
    long begun(long request);

    /** As {@link #created} and {@link #begun} in one, with the two handles in the array. */
    void duplicating(long[] commAndRequest);

    /** A collective has sent or received these elements. The offset is in bytes. */
    void exchanged(@Nullable Object buffer, int offset, int count, long type);

    /** As {@link #created}, for a split by hardware. Returns the handle for the program. */
    long splitByType(long comm, int key);

    /** The host's name is in the array. Returns its length, or that of another one put there. */
    int processorName(int length, byte[] name);

    void changingErrorHandler(long comm);

    void madeType(long type);

    void freeingType(long type);

    /** The program uses something whose outcome no recording holds. */
    void unrecorded(String source);
  }

  private OmpiHooks() {}

  public static Caller caller() {
    return listener.caller();
  }
}
