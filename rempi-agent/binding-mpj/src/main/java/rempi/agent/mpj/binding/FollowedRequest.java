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
    Status result;
    try {
      result = awaitDevice(caller.thread);
    } catch (RuntimeException e) {
      throw caller.failed(e);
    }
    caller.selection.completing(this);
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
    if (binding.caller().selection.hidesCompletions()) {
      return revealed ? COMPLETE : null;
    }
    Request posted = inner;
    return status != null ? COMPLETE : posted == null ? null : posted.itest();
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

  /** Makes the request look complete to the current selection, once it is, or ends that. */
  final void reveal(boolean reveal, RankThread thread) {
    if (reveal) {
      Status unused = awaitDevice(thread);
    }
    revealed = reveal;
  }

  /** The program is about to see the request complete. */
  void completed(RankThread thread, Status status) {
    thread.traffic().complete(transfer);
  }

  /** Never returns. */
  Error awaitUnposted(RankThread thread) {
    return new AssertionError("Only receives are ever withheld");
  }

  private Status awaitDevice(RankThread thread) {
    if (status == null) {
      Request posted = inner;
      if (posted == null) {
        throw awaitUnposted(thread);
      }
      status = DeviceQuirks.await(posted, thread);
    }
    return status;
  }
}
