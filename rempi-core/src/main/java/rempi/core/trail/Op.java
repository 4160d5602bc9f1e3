package rempi.core.trail;

import java.util.Locale;

/** The calls that a thread is followed through. The order is part of the format: append only. */
public enum Op {
  OTHER(Shape.PLAIN),
  INIT(Shape.PLAIN),
  FINALIZE(Shape.PLAIN),
  SEND(Shape.SEND),
  BSEND(Shape.SEND),
  SSEND(Shape.SEND),
  RSEND(Shape.SEND),
  ISEND(Shape.SEND),
  IBSEND(Shape.SEND),
  ISSEND(Shape.SEND),
  IRSEND(Shape.SEND),
  RECV(Shape.RECEIVE),
  IRECV(Shape.RECEIVE),
  SENDRECV(Shape.SEND),
  SENDRECV_REPLACE(Shape.SEND),
  PROBE(Shape.PROBE),
  IPROBE(Shape.PROBE),
  START(Shape.PLAIN),
  STARTALL(Shape.REQUESTS),
  WAIT(Shape.PLAIN),
  WAITANY(Shape.REQUESTS),
  WAITSOME(Shape.REQUESTS),
  WAITALL(Shape.REQUESTS),
  TEST(Shape.PLAIN),
  TESTANY(Shape.REQUESTS),
  TESTSOME(Shape.REQUESTS),
  TESTALL(Shape.REQUESTS),
  BUFFER_DETACH(Shape.PLAIN),
  BARRIER(Shape.COMMUNICATOR),
  BCAST(Shape.ROOTED),
  GATHER(Shape.ROOTED),
  GATHERV(Shape.ROOTED),
  SCATTER(Shape.ROOTED),
  SCATTERV(Shape.ROOTED),
  REDUCE(Shape.ROOTED),
  ALLGATHER(Shape.COLLECTIVE),
  ALLGATHERV(Shape.COLLECTIVE),
  ALLTOALL(Shape.COLLECTIVE),
  ALLTOALLV(Shape.COMMUNICATOR),
  ALLREDUCE(Shape.COLLECTIVE),
  REDUCE_SCATTER(Shape.COMMUNICATOR),
  SCAN(Shape.COLLECTIVE),
  COMM_DUP(Shape.COMMUNICATOR),
  COMM_SPLIT(Shape.COMMUNICATOR),
  COMM_CREATE(Shape.COMMUNICATOR),
  CART_CREATE(Shape.COMMUNICATOR),
  CART_SUB(Shape.COMMUNICATOR),
  GRAPH_CREATE(Shape.COMMUNICATOR),
  INTERCOMM_CREATE(Shape.COMMUNICATOR),
  INTERCOMM_MERGE(Shape.COMMUNICATOR),
  MPROBE(Shape.PROBE),
  IMPROBE(Shape.PROBE),
  MRECV(Shape.COLLECTIVE),
  IMRECV(Shape.COLLECTIVE),
  GET_STATUS(Shape.PLAIN),
  CANCEL(Shape.PLAIN),
  REQUEST_FREE(Shape.PLAIN),
  ABORT(Shape.COMMUNICATOR),
  COMM_FREE(Shape.COMMUNICATOR),
  EXSCAN(Shape.COLLECTIVE),
  SEED(Shape.PLAIN),
  CLOCK(Shape.PLAIN),
  GATE(Shape.PLAIN),
  READ(Shape.PLAIN),
  WRITE(Shape.PLAIN),
  SYNCHRONIZED(Shape.PLAIN),
  OBJECT_WAIT(Shape.PLAIN),
  LOCK(Shape.PLAIN),
  AWAIT(Shape.PLAIN),
  ACQUIRE(Shape.PLAIN),
  JOIN(Shape.PLAIN),
  SLEEP(Shape.PLAIN),
  PARK(Shape.PLAIN),
  SIGNAL(Shape.PLAIN),
  QUERY(Shape.PLAIN);

  /** Which arguments mean something. */
  public enum Shape {
    PLAIN,
    SEND,
    RECEIVE,
    PROBE,
    REQUESTS,
    COMMUNICATOR,
    COLLECTIVE,
    ROOTED
  }

  private static final Op[] ALL = values();

  private final Shape shape;
  private final boolean isPoll;

  Op(Shape shape) {
    this.shape = shape;
    isPoll =
        name().startsWith("TEST")
            || name().equals("GET_STATUS")
            || (shape == Shape.PROBE && name().startsWith("I"));
  }

  public static Op of(int code) {
    return code < ALL.length ? ALL[code] : OTHER;
  }

  public int code() {
    return ordinal();
  }

  public Shape shape() {
    return shape;
  }

  /** Whether the call may return with nothing. */
  public boolean isPoll() {
    return isPoll;
  }

  /** Whether the call stands for sends and receives that its own arguments do not describe. */
  public boolean hasParts() {
    return this == SENDRECV || this == SENDRECV_REPLACE || this == START || this == STARTALL;
  }

  /** Whether the call chooses which of its requests to complete. */
  public boolean selects() {
    return this == WAITANY || this == WAITSOME || (isPoll() && shape != Shape.PROBE);
  }

  /** Whether the call is between the threads of a rank, and none of MPI's. */
  public boolean isGate() {
    return compareTo(GATE) >= 0 && compareTo(QUERY) <= 0;
  }

  /** Whether all members of a communicator must make the call. */
  public boolean isCollective() {
    return this == FINALIZE
        || shape == Shape.ROOTED
        || (shape == Shape.COLLECTIVE && this != MRECV && this != IMRECV)
        || (shape == Shape.COMMUNICATOR && this != ABORT);
  }

  public boolean isMpi() {
    return !isGate() && this != SEED && this != CLOCK;
  }

  /** Whether the program must complete what the call begins. */
  public boolean returnsRequest() {
    return (compareTo(ISEND) >= 0 && compareTo(IRSEND) <= 0)
        || this == IRECV
        || this == IMRECV
        || this == START
        || this == STARTALL;
  }

  public boolean hasPeer() {
    return isTransfer() || shape == Shape.PROBE || shape == Shape.ROOTED;
  }

  public boolean isTransfer() {
    return shape == Shape.SEND || shape == Shape.RECEIVE;
  }

  /** As MPI spells it. */
  public String title() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
