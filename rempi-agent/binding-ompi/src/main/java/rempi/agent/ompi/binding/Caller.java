package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.trail.Op;
import rempi.core.values.Suspects;
import rempi.hooks.OmpiHooks;
import rempi.hooks.OmpiNatives;

/** One thread's calls of Open MPI's native methods. */
@SuppressWarnings("NullAway.Init") // MPI.Init is the only call that comes before join.
final class Caller implements OmpiHooks.Caller {
  /** Open MPI moves messages only while it is called, which a replayed miss does not do. */
  private static final int MISSES_PER_PROGRESS = 256;

  private static final Op[] OPS = Op.values();

  final RankThread thread;
  Library library;
  Datatypes datatypes;
  RequestTable table;
  Lifecycle lifecycle;
  Stamps stamps;
  Staging outgoing;
  Sends sends;
  Turn turn;
  Object scratch;

  /** That of the current call, or of the last that had one. */
  Communicator comm;

  private final OmpiBinding binding;
  private final int payloadBytes;
  private OmpiTransport transport;
  private Receives receives;
  private Requests requests;
  private int misses;

  Caller(OmpiBinding binding, RankThread thread) {
    this.binding = binding;
    this.thread = thread;
    payloadBytes = thread.rank().settings().payload().bytes();
  }

  /** The library has started. */
  void join(OmpiTransport started) {
    transport = started;
    library = started.library;
    datatypes = started.datatypes;
    table = started.requests;
    comm = started.communicators.world;
    scratch = library.newScratchRequest();
    turn = new Turn(this, started.queues);
    stamps = new Stamps(this);
    outgoing = new Staging(library, datatypes);
    lifecycle = new Lifecycle(this);
    sends = new Sends(this);
    receives = new Receives(this);
    requests = new Requests(this);
  }

  @Override
  public void enter(int code, long handle, int peer, int tag, int count, long type) {
    Op op = OPS[code];
    if (handle != 0 && (handle != comm.handle || comm.freed)) {
      comm = transport.communicators.of(handle);
    }
    thread.enter(
        op,
        handle == 0 ? 0 : comm.number,
        Selectors.swap(peer),
        Selectors.swap(tag),
        count,
        type == 0 ? 0 : datatypes.code(type));
    thread.waitsInLibrary(!op.isPoll());
    if (op == Op.COMM_FREE) {
      transport.communicators.forget(comm);
    } else if (op == Op.FINALIZE) {
      thread.rank().detach();
    } else if (op == Op.ABORT) {
      binding.aborting(tag);
    }
  }

  @Override
  public void leave() {
    if (transport != null) {
      transport.leaving(this);
    }
    thread.leave();
  }

  @Override
  public OmpiNatives.Sends sends() {
    return sends;
  }

  @Override
  public OmpiNatives.Receives receives() {
    return receives;
  }

  @Override
  public OmpiNatives.Requests requests() {
    return requests;
  }

  @Override
  public void started(Class<?> mpi) {
    join(binding.start(mpi));
  }

  @Override
  public void created(long handle, long parent) {
    Communicator child;
    turn.begin();
    try {
      child = transport.communicators.of(handle);
    } finally {
      turn.end();
    }
    if (parent != 0) {
      transport.communicators.inherit(child, transport.communicators.of(parent));
    }
  }

  @Override
  public void exchanged(@Nullable Object buffer, int offset, int count, long type) {
    if (buffer != null && count > 0) {
      Datatypes.Layout layout = datatypes.layout(type);
      observeData(buffer, offset, layout, (long) count * layout.size());
    }
  }

  @Override
  public void changingErrorHandler(long handle) {
    transport.communicators.of(handle).forgetErrorHandler();
  }

  @Override
  public void freeingType(long type) {
    datatypes.forget(type);
  }

  @Override
  public void unrecorded(String source) {
    Suspects.add(thread.rank(), source);
  }

  /** Gaps in a datatype are not read, because other receives may be filling them. */
  void observeData(@Nullable Object buffer, int offset, Datatypes.Layout layout, long bytes) {
    if (payloadBytes > 0) {
      long checked = layout.isDense() ? Math.min(bytes, payloadBytes) : 0;
      thread.trail().observeData(Payloads.fold(bytes, buffer, offset, checked));
    }
  }

  /** Adds a transfer that the current call's own arguments do not describe. */
  void part(Op op, Communicator on, int peer, int tag, int count, long type) {
    thread
        .trail()
        .part(
            op, on.number, Selectors.swap(peer), Selectors.swap(tag), count, datatypes.code(type));
  }

  void part(FollowedRequest started) {
    Op op = started.purpose == FollowedRequest.Purpose.SEND ? Op.ISEND : Op.IRECV;
    part(op, started.comm, started.peer, started.tag, started.count, started.type);
  }

  /** A replay has dictated the outcome of a call. It waits for a hit, even in a poll. */
  void replayedPoll(boolean hit) {
    thread.waitsInLibrary(hit);
    if (!hit && ++misses % MISSES_PER_PROGRESS == 0) {
      transport.progress();
    }
  }

  Error refuse(String reason) {
    return binding.refuse(reason);
  }
}
