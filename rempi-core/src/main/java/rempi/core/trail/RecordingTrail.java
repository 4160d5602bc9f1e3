package rempi.core.trail;

import org.jspecify.annotations.Nullable;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.journal.JournalWriter;
import rempi.core.clock.LamportClock;
import rempi.core.settings.Settings;

/** Keeps the thread's position in the journal, and leaves checks for a replay along the way. */
public final class RecordingTrail extends Trail {
  /** Up to here every call is described, which places a short run's divergence exactly. */
  public static final int DESCRIBED_CALLS = 256;

  private final JournalWriter journal;
  private final TextNumbers texts;
  private final long describedUpTo;
  private final long widestGap;
  private long nextCheck;
  private long checkedData;

  public RecordingTrail(
      LamportClock clock, JournalWriter journal, TextNumbers texts, Settings settings) {
    super(clock);
    this.journal = journal;
    this.texts = texts;
    describedUpTo = settings.exact() ? Long.MAX_VALUE : 2L * DESCRIBED_CALLS;
    widestGap = 2L * settings.chunkEvents();
  }

  /** Records a row under the current call's operation and site. */
  public void append(
      Kind kind, int comm, int peer, int tag, int count, int result, int detail, long value) {
    journal.append(head(kind), comm, peer, tag, count, result, detail, value);
  }

  /** Records a row that belongs to no call site. */
  public void appendRow(int head, int comm, int peer, int count, long value) {
    journal.append(head, comm, peer, 0, count, 0, 0, value);
  }

  public int head(Kind kind) {
    return Head.of(kind, opCode, texts.ofSite(site));
  }

  @Override
  public @Nullable String nextStep() {
    step++;
    return null;
  }

  @Override
  public void libraryThrew(String description) {
    appendCheck(Kind.FAILURE, step, 0, texts.of(description));
  }

  @Override
  public void end(@Nullable Throwable thrown) {
    appendCheck(
        Kind.END, thrown == null ? 0 : texts.of(thrown.getClass().getName()), order(), data());
    journal.close();
  }

  @Override
  void moved() {
    journal.advance(position, RollingHash.pair(order(), data()));
    if (position >= nextCheck) {
      leaveCheck();
    }
  }

  @Override
  void checkPart(Op op, int comm, int peer, int tag, int count, int type) {
    if (position < describedUpTo) {
      int head = Head.of(Kind.PART, op.code(), texts.ofSite(site));
      journal.append(head, comm, peer, tag, count, 0, type, position);
    }
  }

  private void leaveCheck() {
    if (isInCall()) {
      append(Kind.CALL, comm, peer, tag, count, 0, type, position);
    } else if (position < describedUpTo) {
      if (dataHash != checkedData) {
        checkedData = dataHash;
        appendCheck(Kind.DATA, 0, 0, (char) data());
      }
    } else {
      appendCheck(Kind.CHECKPOINT, (int) clock.time(), order(), data());
      // Gaps grow by half, so that a run of any length has few. They end on leaving a call.
      nextCheck = position + Math.min(position / 4 * 2, widestGap);
    }
  }

  private void appendCheck(Kind kind, int count, int result, int detail) {
    journal.append(Head.of(kind, 0, 0), 0, 0, 0, count, result, detail, position);
  }
}
