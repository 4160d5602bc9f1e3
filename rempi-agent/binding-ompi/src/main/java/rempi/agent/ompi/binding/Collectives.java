package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;
import rempi.agent.ompi.Variant;
import rempi.core.traffic.Team;
import rempi.core.traffic.Traffic;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/** Tells the core of one thread's collectives, and puts a barrier before them if asked to. */
final class Collectives {
  private final Caller caller;
  private final Library library;
  private final Traffic traffic;
  private final boolean injectsBarriers;

  /** That of the current call. A non-blocking one hands it on to its request. */
  private Transfer current = new Transfer();

  private boolean isInside;
  private long barrier;

  Collectives(Caller caller) {
    this.caller = caller;
    library = caller.library;
    traffic = caller.thread.traffic();
    injectsBarriers = caller.thread.rank().settings().checks().injectsBarriers();
  }

  /** Count and type are those of this member's share. */
  void join(Op op, int variant, int root, int count, long type, @Nullable Object reduction) {
    Communicator comm = caller.comm;
    Team team = comm.team;
    if (team == null) {
      return;
    }
    boolean amongNeighbours = Variant.isAmongNeighbours(variant);
    // The two groups of an inter-communicator name the root and the shares differently.
    boolean isUniform = !comm.isInter && !amongNeighbours;
    Datatypes.Layout layout = isUniform ? caller.layout(type) : Datatypes.OPAQUE;
    traffic.join(
        current,
        team,
        isUniform && op.shape() == Op.Shape.ROOTED ? comm.worldRank(root) : Call.ANY,
        reduction == null || !traffic.isChecked() ? "" : library.nameOf(reduction),
        layout.code(),
        isUniform && !hasOwnShares(op) ? layout.bytes(count) : Transfer.VARIES);
    isInside = true;
    // Open MPI frees a communicator without waiting for anyone.
    boolean getsBarrier = injectsBarriers && op != Op.FINALIZE && op != Op.COMM_FREE;
    if (Variant.isNonBlocking(variant)) {
      barrier = getsBarrier ? library.comms.iBarrier(comm.handle) : 0;
      return;
    }
    if (getsBarrier || (!amongNeighbours && op != Op.COMM_FREE)) {
      traffic.await(current);
    }
    if (getsBarrier) {
      library.comms.barrier(comm.handle);
    }
  }

  /** The library has begun a non-blocking collective. Returns the handle for the program. */
  long begun(long real) {
    FollowedRequest request =
        caller.table.add(FollowedRequest.Purpose.COLLECTIVE, caller.comm, 0, 0);
    Transfer spare = request.transfer;
    request.transfer = current;
    request.real = real;
    request.barrier = barrier;
    request.needsCare = barrier != 0;
    request.isActive = true;
    current = spare;
    barrier = 0;
    isInside = false;
    return request.handle;
  }

  void leave() {
    if (isInside) {
      isInside = false;
      traffic.complete(current);
    }
  }

  private static boolean hasOwnShares(Op op) {
    return op == Op.GATHERV
        || op == Op.SCATTERV
        || op == Op.ALLGATHERV
        || op == Op.FINALIZE
        || op.shape() == Op.Shape.COMMUNICATOR;
  }
}
