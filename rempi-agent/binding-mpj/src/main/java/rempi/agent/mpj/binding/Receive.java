package rempi.agent.mpj.binding;

import mpjbuf.Buffer;
import mpjdev.Request;
import mpjdev.Status;
import rempi.core.matching.Envelope;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;
import xdev.Device;

/**
 * One receive, from asking the device to handing MPJ a message and a status as it would get them.
 */
@SuppressWarnings("NullAway.Init") // aim fills the fields.
final class Receive {
  final Transfer transfer;
  int comm;
  long selector;
  Buffer landing;

  private final MpjBinding binding;
  private Device device;
  private Buffer buffer;
  private Status status;
  private boolean losesSource;

  Receive(MpjBinding binding, Transfer transfer) {
    this.transfer = transfer;
    this.binding = binding;
  }

  Receive aim(Device device, Buffer buffer, int context, long selector, Status status) {
    this.device = device;
    this.buffer = buffer;
    this.selector = selector;
    this.status = status;
    comm = MpjBinding.comm(context);
    landing = binding.rank().carriesClocks() ? Stamps.landingFor(buffer) : buffer;
    return this;
  }

  Request post(long pinned) {
    int source = Envelope.source(pinned);
    Request request =
        device.irecv(
            landing,
            binding.process(source),
            Envelope.tag(pinned),
            MpjBinding.context(comm),
            status);
    losesSource =
        isAnySource()
            && source == binding.rank().number()
            && DeviceQuirks.awaitsSendToSelf(request);
    return request;
  }

  long peek(Request request) {
    Status seen = DeviceQuirks.peek(request, status);
    return seen == null ? Envelope.NONE : match(seen);
  }

  /** Reads the stamp and the data of the message that has come, and returns its envelope. */
  long finish(RankThread thread, Status result) {
    if (binding.rank().carriesClocks()) {
      Stamps.strip(landing, buffer, thread.clock());
    }
    Payloads.observe(buffer, binding.rank().settings().payload(), thread.trail());
    if (losesSource) {
      result.srcID = Device.ANY_SRC.uuid();
    }
    if (isAnySource() && thread.matcher().dictates() && DeviceQuirks.isHybrid(device)) {
      // As hybdev does when it completes a wildcard receive, which a pinned one is not.
      System.out.println();
    }
    long match = match(result);
    thread.traffic().received(transfer, Envelope.source(match), Envelope.tag(match));
    return match;
  }

  boolean isAnySource() {
    return Envelope.source(selector) == Call.ANY;
  }

  /** When a rank sends to its own posted receive, niodev leaves the wildcards in the status. */
  long match(Status result) {
    int source = binding.rankOf(result.srcID);
    return Envelope.of(source == Call.ANY ? binding.rank().number() : source, result.tag);
  }
}
