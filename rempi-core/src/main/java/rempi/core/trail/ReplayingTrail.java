package rempi.core.trail;

import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.RankFile;
import rempi.core.clock.LamportClock;

/** Compares the thread with the checks that its recording left, and stops it where they end. */
public final class ReplayingTrail extends Trail {
  private final RankFile file;
  private final int thread;
  private final ReplayListener listener;
  private final Cursor checks;
  private long nextCheck;
  private long lastAgreed;
  private long lastAgreedData;
  private boolean dataDiffered;
  private long events;
  private @Nullable EventWatcher watcher;

  /** Whether the recorded thread ended for good at its last position, or was cut off. */
  private boolean endsForGood;

  private String endingException = "";
  private volatile boolean atEnd;

  /** If {@code forbidden}, the recorded run had no such thread, and any call of it diverges. */
  public ReplayingTrail(
      LamportClock clock, RankFile file, int thread, boolean forbidden, ReplayListener listener) {
    super(clock);
    this.file = file;
    this.thread = thread;
    this.listener = listener;
    checks = file.cursor(thread, Channel.CHECKS);
    endsForGood = forbidden;
    runChecks();
  }

  /** Whether the thread has made all its recorded calls. */
  public boolean isAtEnd() {
    return atEnd;
  }

  public Cursor cursor(Channel channel) {
    return file.cursor(thread, channel);
  }

  public void watchBy(EventWatcher watcher) {
    this.watcher = watcher;
  }

  /** The current call is about to be dictated its outcome. */
  public void beforeEvent() {
    if (watcher != null) {
      watcher.beforeEvent(events + 1);
    }
  }

  /** The current call is about to post the rank's pinned receive with this number. */
  public void beforePost(long number) {
    if (watcher != null) {
      watcher.beforePost(number);
    }
  }

  /** Counts an outcome as replayed. Events are numbered as {@code rempi dump} shows them. */
  public void countEvent() {
    events++;
  }

  @Override
  public @Nullable String nextStep() {
    step++;
    if (nextCheck != position || !isNext(Kind.FAILURE) || checks.count() != step) {
      return null;
    }
    String description = file.text(checks.detail());
    checks.advance();
    runChecks();
    return description;
  }

  @Override
  public void libraryThrew(String description) {
    throw unrecorded("that " + op().title() + " returns", "it throws " + description.strip());
  }

  @Override
  public void end(@Nullable Throwable thrown) {
    String actual = thrown == null ? "" : thrown.getClass().getName();
    if (!atEnd
        || (endsForGood && (position > 0 || thread == 0) && !actual.equals(endingException))) {
      String site = thrown == null ? "" : CallSites.innermost(thrown.getStackTrace());
      String last = position == 0 ? "" : " after " + call() + CallSites.at(site());
      throw diverged(
          whatComesNext(),
          thrown == null
              ? "the thread ends" + last
              : "the thread throws " + thrown + CallSites.at(site));
    }
  }

  /** The thread is about to end the JVM. */
  public void exiting(int status) {
    if (!atEnd || endsForGood) {
      throw diverged(whatComesNext(), "the program exits with status " + status + here());
    }
  }

  /** Stops the replay, because the call differs from a recorded row that has this head. */
  public Error mismatch(String expected, int head, String actual) {
    return diverged(expected + CallSites.at(file.text(Head.site(head))), actual + here());
  }

  /** Stops a call that the recording has no outcome for, which is right only for its last one. */
  public Error unrecorded(String expected, String actual) {
    return atEnd && !endsForGood ? listener.outOfRecording() : diverged(expected, actual + here());
  }

  /** Stops the replay, because the library returned something else than in the recorded run. */
  public Error diverged(String expected, String actual) {
    return listener.diverged(
        place(position + (isInCall() ? 0 : 1))
            + "\n  expected: "
            + expected
            + "\n  actual:   "
            + actual
            + uncheckedCalls());
  }

  /** Where in the program the thread is. */
  public static String here() {
    return CallSites.at(CallSites.innermost(new Throwable().getStackTrace()));
  }

  @Override
  void moved() {
    if (position >= nextCheck) {
      if (atEnd) {
        if (endsForGood) {
          throw diverged(whatComesNext(), call() + here());
        }
        position--;
        throw listener.outOfRecording();
      }
      runChecks();
    }
  }

  @Override
  void checkPart(Op op, int comm, int peer, int tag, int count, int type) {
    if (nextCheck == position && isNext(Kind.PART)) {
      checkCall(new Call(op, comm, peer, tag, count, type));
      checks.advance();
      runChecks();
    }
  }

  private void runChecks() {
    for (; checks.hasRow() && checks.value() <= position; checks.advance()) {
      switch (checks.kind()) {
        case CALL -> checkCall(call());
        case DATA -> checkData((char) data() == checks.detail());
        case CHECKPOINT -> {
          checkHashes();
          checkClock();
        }
        case END, CUT -> {
          checkHashes();
          endsForGood = checks.kind() == Kind.END;
          endingException = file.text(checks.count());
        }
        case FAILURE, PART -> {
          if (checks.value() == position) {
            nextCheck = position;
            return;
          }
          String missing =
              isNext(Kind.PART)
                  ? "makes " + Call.in(checks)
                  : "throws " + file.text(checks.detail());
          throw diverged("that " + op().title() + " " + missing, "it returns" + here());
        }
        default -> throw diverged("a check", "the recording holds " + checks.kind());
      }
    }
    atEnd = !checks.hasRow();
    nextCheck = atEnd ? position : checks.value();
    if (atEnd && position > 0) {
      listener.reachedEnd(RollingHash.pair(order(), data()));
    }
  }

  private void checkCall(Call actual) {
    if (!Call.in(checks).sameAs(actual)) {
      throw mismatch(Call.in(checks).toString(), checks.head(), actual.toString());
    }
    lastAgreed = position;
    lastAgreedData = position;
  }

  private void checkHashes() {
    if (order() != checks.result()) {
      throw listener.diverged(
          place(position)
              + "\n  expected: checkpoint "
              + Integer.toHexString(checks.result())
              + "\n  actual:   checkpoint "
              + Integer.toHexString(order())
              + ", after "
              + call()
              + here()
              + uncheckedCalls());
    }
    lastAgreed = position;
    checkData(data() == checks.detail());
  }

  private void checkClock() {
    if ((int) clock.time() != checks.count()) {
      throw diverged(
          "Lamport clock " + checks.count(),
          "Lamport clock " + (int) clock.time() + here() + ": another rank sent other messages");
    }
  }

  private void checkData(boolean agrees) {
    if (!agrees && !dataDiffered) {
      dataDiffered = true;
      long first = callAt(lastAgreedData + 1);
      listener.dataDiffers(
          place(position)
              + (first < callAt(position)
                  ? "\n  in one of calls " + first + " to " + callAt(position) + ", the last being "
                  : "\n  in ")
              + call()
              + here());
    }
    lastAgreedData = position;
  }

  private String place(long at) {
    return "rank "
        + file.header().rank()
        + ", thread "
        + thread
        + " (\""
        + Thread.currentThread().getName()
        + "\"), event "
        + (events + 1)
        + ", call "
        + callAt(at);
  }

  private String uncheckedCalls() {
    long first = callAt(lastAgreed + 1 + (lastAgreed & 1));
    return first >= callAt(position)
        ? ""
        : "\n  The first difference is in calls "
            + first
            + " to "
            + callAt(position)
            + ". A recording made with REMPI_EXACT=1 places it exactly.";
  }

  private String whatComesNext() {
    if (atEnd) {
      return endingException.isEmpty()
          ? "the end of the thread"
          : "that the thread throws " + endingException;
    }
    return isNext(Kind.CALL)
        ? Call.in(checks) + CallSites.at(file.text(Head.site(checks.head())))
        : "more calls, up to call " + callAt(checks.value()) + " at least";
  }

  private boolean isNext(Kind kind) {
    return checks.hasRow() && checks.kind() == kind;
  }
}
