package rempi.agent.mpj.binding;

import static java.util.Objects.requireNonNull;

import mpjdev.Request;
import mpjdev.Status;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.core.rank.RankThread;

/** The request of a non-blocking receive. */
final class FollowedReceive extends FollowedRequest {
  final Receive receive;
  final @Nullable PostedReceive wildcard;

  /** What hybdev's polling thread has fetched for it. */
  volatile long fetched = Envelope.NONE;

  FollowedReceive(MpjBinding binding, Receive receive, @Nullable PostedReceive wildcard) {
    super(binding, receive.transfer);
    this.receive = receive;
    this.wildcard = wildcard;
  }

  void post() {
    inner = receive.post(wildcard == null ? receive.selector : wildcard.pinned());
  }

  /** What the device has matched so far, or NONE. For any thread. */
  long peek() {
    Request posted = inner;
    return posted == null || fetched != Envelope.NONE ? fetched : receive.peek(posted);
  }

  @Override
  void completed(RankThread thread, Status status) {
    thread.matcher().afterWait(receive.comm, wildcard, receive.finish(thread, status));
  }

  @Override
  Error awaitUnposted(RankThread thread) {
    return thread.matcher().awaitWithheld(requireNonNull(wildcard));
  }
}
