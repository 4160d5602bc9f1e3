package rempi.agent.mpj.binding;

import java.util.Locale;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpjdev.Group;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Team;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/** Reports one thread's collectives as wholes. The messages that MPJ makes of them are its own. */
final class Collectives {
  private record Known(Group group, Team team) {}

  private final MpjBinding binding;
  private final RankThread thread;
  final Transfer current = new Transfer();
  private final Int2ObjectHashMap<Known> byContext = new Int2ObjectHashMap<>();

  Collectives(MpjBinding binding, RankThread thread) {
    this.binding = binding;
    this.thread = thread;
  }

  /**
   * MPJ has collectives only on intra-communicators. Making the others is never taken for stuck.
   */
  void begin(
      Op op,
      @Nullable Object target,
      int root,
      int count,
      @Nullable Object type,
      @Nullable Object reduction) {
    Object on = op == Op.FINALIZE ? MPI.COMM_WORLD : target;
    if (!(on instanceof Intracomm comm) || comm.mpjdevComm == null || op == Op.INTERCOMM_CREATE) {
      return;
    }
    boolean varies =
        op == Op.GATHERV
            || op == Op.SCATTERV
            || op == Op.ALLGATHERV
            || op.shape() == Op.Shape.COMMUNICATOR;
    thread
        .traffic()
        .join(
            current,
            teamOf(comm.mpjdevComm),
            op.shape() == Op.Shape.ROOTED ? root : Call.ANY,
            reduction == null || !thread.traffic().isChecked() ? "" : nameOf(reduction),
            binding.typeCode(type),
            varies ? Transfer.VARIES : binding.bytes(count, (Datatype) type));
    thread.traffic().await(current);
    if (op != Op.FINALIZE && thread.rank().settings().checks().injectsBarriers()) {
      comm.Barrier();
    }
  }

  void end() {
    thread.traffic().complete(current);
  }

  private Team teamOf(mpjdev.Comm comm) {
    Known known = byContext.get(comm.sendctxt);
    if (known == null || known.group != comm.group) {
      int[] members = new int[comm.group.ids.length];
      for (int member = 0; member < members.length; member++) {
        members[member] = binding.rankOf(comm.group.ids[member].uuid());
      }
      known =
          new Known(
              comm.group, thread.rank().ledger().team(MpjBinding.comm(comm.sendctxt), members));
      byContext.put(comm.sendctxt, known);
    }
    return known.team;
  }

  private static String nameOf(Object reduction) {
    if (reduction.getClass() != mpi.Op.class) {
      return reduction.getClass().getSimpleName().toUpperCase(Locale.ROOT);
    }
    return reduction == MPI.MAXLOC ? "MAXLOC" : reduction == MPI.MINLOC ? "MINLOC" : "USER";
  }
}
