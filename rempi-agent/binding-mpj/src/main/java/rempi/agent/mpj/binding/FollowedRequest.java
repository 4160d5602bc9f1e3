package rempi.agent.mpj.binding;

import mpjdev.Request;
import mpjdev.Status;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Transfer;

/**
 * Stands between MPJ and a device's request. MPJ's completion handlers, which unpack the data, are
 * on this one, so the device's can be waited for without the program noticing.
 */
class FollowedRequest extends Request {
  /** MPJ only asks whether a test's status is null. */
  private static final Status COMPLETE = new Status();

  private static final int POLLS_BEFORE_SLEEP = 1_000;

  final MpjBinding binding;
  final Transfer transfer;

  /** Null while a receive is not posted. */
  volatile @Nullable Request inner;

  private @Nullable Status status;
  private boolean observed;
  private boolean handled;
  private boolean revealed;

  FollowedRequest(MpjBinding binding, Transfer transfer) {
    this.binding = binding;
    this.transfer = transfer;
  }

  @Override
  public final Status iwait() {
    if (handled && status != null) {
      return status;
    }
    Caller caller = binding.caller();
    caller.traffic.await(transfer);
    caller.beginStep();
    if (caller.survival != null) {
      // Chosen also if it throws.
      caller.selection.completing(this);
      if (inner == null) {
        caller.survival.await(transfer, () -> true);
      }
    }
    if (status == null) {
      status = caller.await(transfer, posted(caller.thread));
    }
    Status result = status;
    if (caller.survival == null) {
      caller.selection.completing(this);
    }
    if (!observed) {
      observed = true;
      completed(caller.thread, result);
    }
    int elements = result.numEls;
    mpjbuf.Type type = result.type;
    complete(result);
    if (DeviceQuirks.overridesHandlers(inner)) {
      result.numEls = elements;
      result.type = type;
    }
    handled = true;
    return result;
  }

  @Override
  public final @Nullable Status itest() {
    if (handled) {
      return null;
    }
    Caller caller = binding.caller();
    if (caller.selection.hidesCompletions()) {
      return revealed ? COMPLETE : null;
    }
    Request posted = inner;
    boolean throwsAtOnce = caller.survival != null && caller.survival.isDoomed(transfer);
    Status seen =
        status != null || throwsAtOnce ? COMPLETE : posted == null ? null : posted.itest();
    if (seen == null) {
      caller.selection.missed();
    }
    return seen;
  }

  @Override
  public final boolean cancel() {
    return false;
  }

  @Override
  public final void free() {}

  @Override
  public final boolean isnull() {
    return false;
  }

  /** Makes the request look complete to the current selection, or ends that. */
  final void reveal(boolean reveal) {
    revealed = reveal;
  }

  /** Waits until it is complete, without the program noticing. */
  final void settle(RankThread thread) {
    if (status == null) {
      Request request = posted(thread);
      // The recorded call polled. Going to sleep at once would cost a wake-up for each message.
      for (int polls = 0; polls < POLLS_BEFORE_SLEEP && request.itest() == null; polls++) {
        Thread.onSpinWait();
      }
      status = DeviceQuirks.await(request, thread);
    }
  }

  /** The program is about to see the request complete. */
  void completed(RankThread thread, Status status) {
    thread.traffic().complete(transfer);
  }

  /** Never returns. */
  Error awaitUnposted(RankThread thread) {
    return new AssertionError("Only receives are ever withheld");
  }

  private Request posted(RankThread thread) {
    Request posted = inner;
    if (posted == null) {
      throw awaitUnposted(thread);
    }
    return posted;
  }
}
