package rempi.codec.event;

/**
 * What a row says. Unless noted, COMM, PEER and TAG are the arguments of the call. A position
 * counts a thread's entries into calls and exits from them: call n is entered at 2n - 1 and left at
 * 2n. The order is part of the file format: append only.
 */
public enum Kind {
  /** A receive or probe found sender RESULT and tag DETAIL, after VALUE missed polls. */
  MATCH(Channel.OUTCOMES),
  /**
   * A {@link #MATCH} whose message provably was sent after the previous outcome, of the same
   * selector, was received. VALUE is the message's clock. Stands in journals only: chunks hold it
   * as a MATCH with VALUE 0, or in an epoch line.
   */
  CHAINED_MATCH(Channel.OUTCOMES),
  /**
   * One sender of a clock-ordered run's epoch line: COUNT messages from RESULT, the last with clock
   * VALUE. DETAIL is 1 if another sender of the line follows.
   */
  EPOCH_SENDER(Channel.OUTCOMES),
  /**
   * Of COUNT requests, the one at index RESULT completed, after VALUE missed polls. DETAIL is 1 if
   * the same call completed another, in the next row.
   */
  COMPLETION(Channel.OUTCOMES),
  /**
   * The rank's posted wildcard receive number VALUE matched sender RESULT and tag DETAIL. COUNT is
   * how far from its turn the library posted it, which is 0 wherever MPI's order is kept.
   */
  LATE_MATCH(Channel.LATE_MATCHES),
  /** The call entered at position VALUE, of COUNT elements of datatype DETAIL. */
  CALL(Channel.CHECKS),
  /** DETAIL is 16 bits of the data hash at position VALUE. */
  DATA(Channel.CHECKS),
  /** At position VALUE the order hash was RESULT, the data hash DETAIL and the clock COUNT. */
  CHECKPOINT(Channel.CHECKS),
  /** The library threw text DETAIL in step COUNT of the call entered at position VALUE. */
  FAILURE(Channel.CHECKS),
  /**
   * The thread ended at position VALUE, with order hash RESULT and data hash DETAIL. COUNT is the
   * text of the class of exception that ended it, or 0.
   */
  END(Channel.CHECKS),
  /** As {@link #END}, but the thread was still alive when its recording stopped. */
  CUT(Channel.CHECKS),
  /** The call returned VALUE. */
  VALUE(Channel.VALUES),
  /**
   * Thread VALUE is the one that thread PEER started after COUNT others. For a task or a static
   * initialiser, PEER is negative and the two are a hash of its origin.
   */
  THREAD_STARTED(Channel.VALUES),
  /** As {@link #CALL}, for one of the sends and receives that the call at VALUE consists of. */
  PART(Channel.CHECKS),
  /**
   * A thread's passage of a gate followed thread PEER, which had ticked VALUE times since this
   * thread last followed it. COUNT is the number of steps since the thread's previous row in this
   * channel, and COMM its high half.
   */
  TURN(Channel.GATES),
  /** A wait or a query gave VALUE, which is not 0. COUNT and COMM are as in {@link #TURN}. */
  RESULT(Channel.GATES);

  private static final Kind[] ALL = values();

  private final Channel channel;

  Kind(Channel channel) {
    this.channel = channel;
  }

  public Channel channel() {
    return channel;
  }

  /** The kind with this ordinal, which may come from a damaged file. */
  public static Kind of(int code) {
    if (code < 0 || code >= ALL.length) {
      throw new DamageException("unknown kind of event " + code);
    }
    return ALL[code];
  }
}
