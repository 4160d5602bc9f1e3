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
  Transfers transfers;
  Object scratch;

  /** That of the current call, or of the last that had one. */
  Communicator comm;

  private final OmpiBinding binding;
  private final int payloadBytes;
  private OmpiTransport transport;
  private Receives receives;
  private Requests requests;
  private Collectives collectives;
  private int misses;

  /** The current call's, as given to {@link #enter}. */
  private int peer;

  private int tag;

  /** A basic type, since only those are never freed. */
  private long lastType;

  private Datatypes.Layout lastLayout = Datatypes.OPAQUE;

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
    transfers = new Transfers(this);
    collectives = new Collectives(this);
    stamps = new Stamps(this, started.stamps);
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
        type == 0 ? 0 : layout(type).code());
    this.peer = peer;
    this.tag = tag;
    thread.waitsInLibrary(!op.isPoll());
    if (op == Op.FINALIZE) {
      comm = transport.communicators.world;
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
  public void leaveThrowing() {
    if (transport != null) {
      transfers.tidyUp();
      joined();
    }
    leave();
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
  public void created(long handle, boolean byAll) {
    Communicator child = adopt(handle, byAll ? comm : transport.communicators.world, handle);
    if (byAll) {
      transport.communicators.inherit(child, comm);
    }
  }

  @Override
  public void duplicating(long[] commAndRequest) {
    Communicator unused = adopt(commAndRequest[0], comm, comm.handle);
    commAndRequest[1] = begun(commAndRequest[1]);
  }

  @Override
  public void joining(
      int count, long type, int otherCount, long otherType, @Nullable Object reduction) {
    Op op = thread.trail().op();
    collectives.join(
        op, tag, peer, type == 0 ? otherCount : count, type == 0 ? otherType : type, reduction);
    if (op == Op.COMM_FREE) {
      thread.traffic().freed(comm.handle);
      transport.communicators.forget(comm);
    }
  }

  @Override
  public void joined() {
    collectives.leave();
  }

  @Override
  public long begun(long request) {
    return collectives.begun(request);
  }

  @Override
  public void exchanged(@Nullable Object buffer, int offset, int count, long type) {
    if (buffer != null && count > 0) {
      observeData(buffer, offset, layout(type), layout(type).bytes(count));
    }
  }

  @Override
  public long splitByType(long handle, int key) {
    long shown = transport.geography.splitByType(handle, comm, key);
    created(shown, true);
    return shown;
  }

  @Override
  public int processorName(int length, byte[] name) {
    return transport.geography.processorName(length, name);
  }

  @Override
  public void changingErrorHandler(long handle) {
    transport.communicators.of(handle).forgetErrorHandler();
  }

  @Override
  public void madeType(long type) {
    thread.traffic().created("datatype", type);
  }

  @Override
  public void freeingType(long type) {
    thread.traffic().freed(type);
    datatypes.forget(type);
  }

  @Override
  public void unrecorded(String source) {
    Suspects.add(thread.rank(), source);
  }

  Datatypes.Layout layout(long type) {
    if (type == lastType) {
      return lastLayout;
    }
    Datatypes.Layout layout = datatypes.layout(type);
    if (layout.code() > 0) {
      lastType = type;
      lastLayout = layout;
    }
    return layout;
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
        .part(op, on.number, Selectors.swap(peer), Selectors.swap(tag), count, layout(type).code());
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

  private Communicator adopt(long handle, Communicator parent, long model) {
    if (handle != library.nullComm) {
      thread.traffic().created("communicator", handle);
    }
    turn.begin();
    try {
      return transport.communicators.made(handle, parent, model);
    } finally {
      turn.end();
    }
  }
}
