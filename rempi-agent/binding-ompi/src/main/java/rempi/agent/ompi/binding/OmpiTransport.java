package rempi.agent.ompi.binding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import rempi.agent.RankThreads;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.core.matching.Transport;
import rempi.core.rank.RankThread;

/**
 * What a rank's threads share, and the core's own uses of the library. Those are made only by a
 * thread that the program itself lets call MPI, so they are safe at every level of thread support.
 */
final class OmpiTransport implements Transport {
  private static final int BYTE_BASE_TYPE = 1;

  final Library library;
  final Datatypes datatypes;
  final Communicators communicators;
  final RequestTable requests;
  final Geography geography;
  final ReentrantLock queues = new ReentrantLock();

  /** Touched only within a {@link Turn}. */
  final ArrayDeque<Stamps.Outgoing> stamps = new ArrayDeque<>();

  private final RankThreads threads;
  private final long self;
  private volatile boolean lookWanted;
  private @Nullable Caller lastCaller;

  OmpiTransport(Library library, RankThreads threads) throws ReflectiveOperationException {
    this.library = library;
    this.threads = threads;
    datatypes = new Datatypes(library);
    communicators = new Communicators(library, threads.rank(0));
    requests = new RequestTable(library);
    geography = new Geography(library, threads.rank(0));
    self = library.handle("Comm", "COMM_SELF");
  }

  /** Takes the look at pending wildcards that the status thread could not. */
  void leaving(Caller caller) {
    if (lastCaller != caller && !library.isConcurrent) {
      lastCaller = caller;
    }
    if (lookWanted) {
      lookWanted = false;
      caller.thread.rank().settleWildcards();
    }
  }

  @Override
  public long probe(int comm, long selector) {
    Object status = probeStatus(requireNonNull(current()).comm, selector);
    return status == null ? Envelope.NONE : Statuses.match(library.fieldsOf(status));
  }

  @Override
  public long peek(PostedReceive receive) {
    Caller caller = current();
    if (caller == null || !caller.thread.isInCall()) {
      lookWanted = true;
      return Envelope.NONE;
    }
    return caller.lifecycle.peek((FollowedRequest) requireNonNull(receive.request()));
  }

  @Override
  public void discard(int number, long selector) {
    Communicator comm = communicators.numbered(number);
    if (comm == null || !mayCall()) {
      return;
    }
    queues.lock();
    try {
      Object waiting = probeStatus(comm, selector);
      if (waiting != null) {
        long[] status = library.fieldsOf(waiting);
        byte[] sink = new byte[(int) status[Statuses.BYTES]];
        library.receives.recv(
            comm.handle,
            sink,
            false,
            0,
            sink.length,
            datatypes.packed(),
            BYTE_BASE_TYPE,
            (int) status[Statuses.SOURCE],
            (int) status[Statuses.TAG],
            status);
      }
    } finally {
      queues.unlock();
    }
  }

  @Override
  public void progress() {
    if (mayCall()) {
      // A probe that misses drives the library, and programs hardly use this tag on themselves.
      Object unused = library.receives.iProbe(self, 0, Short.MAX_VALUE);
    }
  }

  @Override
  public boolean keepsPostingOrder() {
    return true;
  }

  private boolean mayCall() {
    Caller caller = current();
    return caller != null
        && (library.isConcurrent || caller == lastCaller || caller.thread.isInCall());
  }

  private @Nullable Caller current() {
    RankThread thread = threads.current();
    return thread != null && thread.binding() instanceof Caller caller ? caller : null;
  }

  private @Nullable Object probeStatus(Communicator comm, long selector) {
    return library.receives.iProbe(
        comm.handle, Selectors.source(selector), Selectors.tag(selector));
  }
}
