package rempi.agent.mpj.binding;

import java.util.UUID;
import mpi.Datatype;
import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;
import rempi.agent.RankThreads;
import rempi.agent.mpj.MpjBindings;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.core.trail.Call;
import rempi.hooks.MpjHooks;
import xdev.Device;
import xdev.ProcessID;

/** One rank's copy of MPJ: translates its names for processes, communicators and types. */
public final class MpjBinding implements MpjBindings.Binding {
  /** MPJ's contexts count up from this one, which COMM_WORLD has. */
  private static final int WORLD_CONTEXT = 3;

  private static final int OBJECT_BASE_TYPE = 12;
  private static final int OBJECT = Call.TYPES.indexOf("OBJECT");

  private final Rank rank;
  private final RankThreads threads;

  private final Long2LongHashMap ranks = new Long2LongHashMap(Call.ANY);
  private ProcessID[] processes = new ProcessID[0];

  public MpjBinding(Rank rank, RankThreads threads) {
    this.rank = rank;
    this.threads = threads;
  }

  @Override
  public Rank rank() {
    return rank;
  }

  @Override
  public MpjHooks.Caller newCaller(RankThread thread) {
    return new Caller(this, thread);
  }

  Caller caller() {
    RankThread thread = threads.current();
    return thread != null && thread.binding() instanceof Caller own
        ? own
        : (Caller) MpjHooks.listener.caller(Datatype.class);
  }

  /** The device has started, and found these processes. */
  void meet(ProcessID[] world, ProcessID self) {
    processes = world;
    for (int peer = 0; peer < world.length; peer++) {
      ranks.put(key(world[peer].uuid()), peer);
    }
    if (world.length != rank.size() || rankOf(self.uuid()) != rank.number()) {
      throw refuse(
          "MPJ made this rank "
              + rankOf(self.uuid())
              + " of "
              + world.length
              + ", which its command line did not show. Start it with mpjrun or starter.jar.");
    }
  }

  Error refuse(String reason) {
    return threads.refuse(reason);
  }

  int rankOf(@Nullable UUID process) {
    return process == null ? Call.ANY : (int) ranks.get(key(process));
  }

  /** MPJ's identifiers are random, so half of the bits tell them apart. */
  private static long key(UUID process) {
    return process.getMostSignificantBits() ^ process.getLeastSignificantBits();
  }

  ProcessID process(int peer) {
    return peer == Call.ANY ? Device.ANY_SRC : processes[peer];
  }

  /** Messages match by context, and two of MPJ's communicators may share one. */
  static int comm(int context) {
    return context - WORLD_CONTEXT;
  }

  static int context(int comm) {
    return comm + WORLD_CONTEXT;
  }

  long bytes(int count, @Nullable Datatype datatype) {
    return datatype == null ? 0 : (long) count * datatype.Size() * Call.width(typeCode(datatype));
  }

  /** The index in {@link Call#TYPES}, which lists the others as MPJ numbers them. */
  int typeCode(@Nullable Object datatype) {
    int base = datatype == null ? 0 : ((Datatype) datatype).baseType;
    return base == OBJECT_BASE_TYPE ? OBJECT : base > 0 && base < OBJECT ? base : 0;
  }
}
