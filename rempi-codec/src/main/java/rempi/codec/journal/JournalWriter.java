package rempi.codec.journal;

/** One thread's end of the journal. Appending allocates nothing and makes no system call. */
public final class JournalWriter {
  private final Journal journal;
  private final int thread;
  private final int rowsPerSegment;
  private Segment segment;

  JournalWriter(Journal journal, int thread, int rowsPerSegment) {
    this.journal = journal;
    this.thread = thread;
    this.rowsPerSegment = rowsPerSegment;
    segment = journal.lease(thread, 0, 0);
  }

  public void append(
      int head, int comm, int peer, int tag, int count, int result, int detail, long value) {
    if (segment.rowsWritten() == rowsPerSegment) {
      moveToNextSegment();
    }
    segment.append(head, comm, peer, tag, count, result, detail, value);
  }

  /** Notes how far the thread has come, for a reader that finds the journal after a kill. */
  public void advance(long position, long hashes) {
    segment.advance(position, hashes);
  }

  /** Hands the last segment to the encoder. Nothing may be appended afterwards. */
  public void close() {
    journal.retire(segment);
  }

  private void moveToNextSegment() {
    Segment full = segment;
    // Lease first: a live thread's position must always stand in a segment that is not encoded.
    segment = journal.lease(thread, full.position(), full.hashes());
    journal.retire(full);
  }
}
