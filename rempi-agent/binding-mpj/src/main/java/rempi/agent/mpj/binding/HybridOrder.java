package rempi.agent.mpj.binding;

import java.util.HashMap;
import java.util.Map;
import mpjbuf.Buffer;
import mpjdev.Status;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.hooks.MpjHooks;
import xdev.Device;
import xdev.ProcessID;

/**
 * hybdev does not post a receive from any source, but polls for it in a thread, so later receives
 * can overtake it. A poll that succeeds is as good as a named receive posted at that moment. A
 * recording notes how many places that is from the receive's turn, and a replay posts it there.
 */
final class HybridOrder {
  private final Map<Long, FollowedReceive> deferred = new HashMap<>();
  private long issued;
  private long posted;

  synchronized void issue(FollowedReceive request, boolean replaying) {
    long turn = issued++;
    PostedReceive wildcard = request.wildcard;
    if (wildcard == null || !request.receive.isAnySource()) {
      if (wildcard == null || wildcard.pinned() != Envelope.NONE) {
        request.post();
      }
      posted++;
    } else if (!replaying) {
      watchPolls(request, wildcard, turn);
      request.post();
    } else if (wildcard.pinned() != Envelope.NONE) {
      deferred.put(turn + wildcard.displacement(), request);
    }
    for (FollowedReceive due; (due = deferred.remove(posted)) != null; posted++) {
      due.post();
    }
  }

  private void watchPolls(FollowedReceive request, PostedReceive wildcard, long turn) {
    MpjHooks.FETCHERS.put(
        request.receive.landing,
        (device, source, self, tag, context, buffer) -> {
          synchronized (this) {
            Status status =
                ((Device) device)
                    .iprobeAndFetch(
                        (ProcessID) source, (ProcessID) self, tag, context, (Buffer) buffer);
            if (status != null) {
              MpjHooks.FETCHERS.remove(buffer);
              wildcard.displacement((int) (posted++ - turn));
              request.fetched = request.receive.match(status);
            }
            return status;
          }
        });
  }
}
