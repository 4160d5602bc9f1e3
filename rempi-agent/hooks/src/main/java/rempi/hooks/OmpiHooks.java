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

    /** What to call in place of the library's own methods. */
    OmpiNatives.Sends sends();

    OmpiNatives.Receives receives();

    OmpiNatives.Requests requests();

    /** The constants of this class, {@code mpi.MPI}, have their handles now. */
    void started(Class<?> library);

    /** The call has made a communicator, with every member of {@code parent} unless that is 0. */
    void created(long comm, long parent);

    /** A collective has sent or received these elements. The offset is in bytes. */
    void exchanged(@Nullable Object buffer, int offset, int count, long type);

    void changingErrorHandler(long comm);

    void freeingType(long type);

    /** The program uses something whose outcome no recording holds. */
    void unrecorded(String source);
  }

  private OmpiHooks() {}

  public static Caller caller() {
    return listener.caller();
  }
}
