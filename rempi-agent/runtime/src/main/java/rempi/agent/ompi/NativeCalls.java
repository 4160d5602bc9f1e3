package rempi.agent.ompi;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/** What each of Open MPI's native methods is to us, by its name. */
final class NativeCalls {
  static final String MPI = "mpi/MPI";
  static final String DATATYPE = "mpi/Datatype";
  static final String MESSAGE = "mpi/Message";
  private static final String WIN = "mpi/Win";
  private static final String FILE = "mpi/File";

  static final Set<String> CLASSES =
      Set.of(
          MPI,
          DATATYPE,
          MESSAGE,
          WIN,
          FILE,
          "mpi/Comm",
          "mpi/Intracomm",
          "mpi/Intercomm",
          "mpi/CartComm",
          "mpi/GraphComm",
          "mpi/Request",
          "mpi/Prequest");

  private static final Set<String> TYPE_MAKERS =
      Set.of(
          "dup",
          "getContiguous",
          "getVector",
          "getHVector",
          "getIndexed",
          "getHIndexed",
          "getStruct",
          "getResized");

  private static final Set<String> DYNAMIC = Set.of("accept", "connect", "spawn", "spawnMultiple");

  /** By name, in lower case. */
  private static final Map<String, Op> OPS = new HashMap<>();

  static {
    for (Op op : Op.values()) {
      if (op.compareTo(Op.EXSCAN) <= 0) {
        name(op, op.name().replace("_", ""));
      }
    }
    name(Op.INIT, "InitThread");
    name(Op.WAIT, "waitFor");
    name(Op.BUFFER_DETACH, "detachBuffer");
    name(Op.ALLTOALLV, "allToAllw");
    name(Op.REDUCE_SCATTER, "reduceScatterBlock");
    name(Op.COMM_DUP, "dup", "dupWithInfo", "clone");
    name(Op.COMM_SPLIT, "split", "splitType");
    name(Op.COMM_CREATE, "create", "createGroup");
    name(Op.COMM_FREE, "disconnect");
    name(Op.CART_CREATE, "createCart");
    name(Op.CART_SUB, "sub");
    name(Op.GRAPH_CREATE, "createGraph", "createDistGraph", "createDistGraphAdjacent");
    name(Op.INTERCOMM_CREATE, "createIntercomm", "accept", "connect", "spawn", "spawnMultiple");
    name(Op.INTERCOMM_MERGE, "merge");
    name(Op.OTHER, "sendInit", "bSendInit", "sSendInit", "rSendInit", "recvInit");
  }

  private NativeCalls() {}

  static boolean isComm(String owner) {
    return owner.endsWith("omm");
  }

  static boolean isHooked(String owner, String method) {
    return op(owner, method) != null
        || (isComm(owner) && method.equals("setErrhandler"))
        || (owner.equals(DATATYPE) && method.equals("free"))
        || (owner.equals(MPI) && method.equals("getProcessorName"))
        || makesType(owner, method);
  }

  static boolean makesType(String owner, String method) {
    return owner.equals(DATATYPE) && TYPE_MAKERS.contains(method);
  }

  /** Whether every member of the communicator makes the call, and no others. */
  static boolean isByAll(Op op, String method) {
    return op.isCollective() && op != Op.INTERCOMM_CREATE && !method.equals("createGroup");
  }

  /** Null for a method that is not counted as a call. */
  static @Nullable Op op(String owner, String method) {
    if (owner.equals(DATATYPE) || method.equals("init")) {
      return null;
    }
    if (owner.equals(WIN) || owner.equals(FILE)) {
      // How often a window is tested depends on timing alone.
      return method.equals("test") ? null : Op.OTHER;
    }
    if (method.equals("free")) {
      return isComm(owner) ? Op.COMM_FREE : Op.REQUEST_FREE;
    }
    String name = method.replace("_jni", "").toLowerCase(Locale.ROOT);
    Op op = OPS.get(name.equals("getstatus") ? name : name.replace("status", ""));
    int variant = Variant.of(method);
    return op != null || variant == 0
        ? op
        : OPS.get(name.substring(Variant.isNonBlocking(variant) ? 1 : 0).replace("neighbor", ""));
  }

  static boolean createsCommunicator(Op op) {
    return op.compareTo(Op.COMM_DUP) >= 0 && op.compareTo(Op.INTERCOMM_MERGE) <= 0;
  }

  /** What to list the method as if its outcome can vary and is not recorded, or null. */
  static @Nullable String unrecordedSource(String owner, String method) {
    if (owner.equals(WIN)) {
      return "one-sided communication";
    }
    if (owner.equals(FILE)) {
      return method.endsWith("Shared") ? "a shared file pointer" : null;
    }

    return DYNAMIC.contains(method) ? "ports and spawned processes" : null;
  }

  private static void name(Op op, String... methods) {
    for (String method : methods) {
      OPS.put(method.toLowerCase(Locale.ROOT), op);
    }
  }
}
