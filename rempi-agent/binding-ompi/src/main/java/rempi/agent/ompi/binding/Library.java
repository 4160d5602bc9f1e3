package rempi.agent.ompi.binding;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import rempi.agent.ompi.NativeBridge;
import rempi.hooks.OmpiNatives;

/** Open MPI itself, once it has started: its native methods, its constants and its objects. */
final class Library {
  final OmpiNatives.Sends sends;
  final OmpiNatives.Receives receives;
  final OmpiNatives.Requests requests;
  final OmpiNatives.Comms comms;
  final OmpiNatives.Types types;

  final long nullComm;
  final long nullRequest;
  final long errorsAreFatal;
  final long errorsReturn;
  final int undefined;
  final String version;

  /** Whether several threads may be in the library at once. */
  final boolean isConcurrent;

  private final Class<?> mpi;
  private final Object worldGroup;
  private final Field requestHandle;
  private final Field messageHandle;
  private final Field statusFields;
  private final Constructor<?> newStatus;
  private final Constructor<?> newRequest;

  Library(Class<?> mpi) throws ReflectiveOperationException {
    this.mpi = mpi;
    sends = NativeBridge.to(OmpiNatives.Sends.class, mpi);
    receives = NativeBridge.to(OmpiNatives.Receives.class, mpi);
    requests = NativeBridge.to(OmpiNatives.Requests.class, mpi);
    comms = NativeBridge.to(OmpiNatives.Comms.class, mpi);
    types = NativeBridge.to(OmpiNatives.Types.class, mpi);
    requestHandle = field("Request", "handle");
    messageHandle = field("Message", "handle");
    statusFields = field("Status", "data");
    newStatus = type("Status").getDeclaredConstructor();
    newStatus.setAccessible(true);
    newRequest = type("Prequest").getDeclaredConstructor(long.class);
    newRequest.setAccessible(true);
    nullComm = field("Comm", "nullHandle").getLong(null);
    nullRequest = handle("Request", "REQUEST_NULL");
    errorsAreFatal = handle("Errhandler", "ERRORS_ARE_FATAL");
    errorsReturn = handle("Errhandler", "ERRORS_RETURN");
    undefined = constant("UNDEFINED");
    worldGroup = call(mpi.getField("COMM_WORLD").get(null), "getGroup");
    isConcurrent = mpi.getMethod("queryThread").invoke(null).equals(constant("THREAD_MULTIPLE"));
    version = mpi.getMethod("getLibVersion").invoke(null).toString().split(",", 2)[0].strip();
  }

  /** The handle of one of the constants of {@code mpi.MPI}. */
  long handle(String type, String constant) throws ReflectiveOperationException {
    return field(type, "handle").getLong(mpi.getField(constant).get(null));
  }

  /** What a {@code mpi.Status} holds, as {@link Statuses} reads it. */
  long[] fieldsOf(Object status) {
    try {
      return (long[]) statusFields.get(status);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Status.data", e);
    }
  }

  Object newStatus(long[] fields) {
    try {
      Object status = newStatus.newInstance();
      Statuses.copy(fields, fieldsOf(status));
      return status;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("new Status", e);
    }
  }

  Object[] newStatusArray(int length) {
    return (Object[]) Array.newInstance(newStatus.getDeclaringClass(), length);
  }

  /** For native methods that overwrite the handle of the object they are called on. */
  Object newScratchRequest() {
    try {
      return newRequest.newInstance(0L);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("new Prequest", e);
    }
  }

  void setHandle(Object request, long handle) {
    try {
      requestHandle.setLong(request, handle);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Request.handle", e);
    }
  }

  long messageHandle(Object message) {
    try {
      return messageHandle.getLong(message);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Message.handle", e);
    }
  }

  /** As in {@code SUM}, for an {@code mpi.Op}. */
  String nameOf(Object reduction) {
    try {
      for (Field constant : mpi.getFields()) {
        if (constant.getType() == reduction.getClass() && constant.get(null) == reduction) {
          return constant.getName();
        }
      }
      return "USER";
    } catch (IllegalAccessException e) {
      throw new LinkageError("MPI's constants", e);
    }
  }

  /**
   * The ranks of the world in a communicator's own or remote group. {@link #undefined} for a
   * process outside it.
   */
  int[] worldRanks(long comm, boolean remote) {
    try {
      Constructor<?> view = type("Intercomm").getDeclaredConstructor(long.class);
      view.setAccessible(true);
      Object group = call(view.newInstance(comm), remote ? "getRemoteGroup" : "getGroup");
      int[] own = new int[(int) call(group, "getSize")];
      for (int rank = 0; rank < own.length; rank++) {
        own[rank] = rank;
      }
      Class<?> groups = group.getClass();
      Object ranks =
          groups
              .getMethod("translateRanks", groups, int[].class, groups)
              .invoke(null, group, own, worldGroup);
      Object unused = call(group, "free");
      return (int[]) ranks;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Group", e);
    }
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  private int constant(String name) throws ReflectiveOperationException {
    return mpi.getField(name).getInt(null);
  }

  private Field field(String type, String name) throws ReflectiveOperationException {
    Field field = type(type).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("mpi." + name, false, mpi.getClassLoader());
  }
}
