package rempi.agent.mpj.binding;

import static java.util.Objects.requireNonNull;

import mpjbuf.Buffer;
import mpjbuf.BufferFactory;
import mpjdev.Status;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.core.matching.Transport;
import rempi.core.trail.Call;
import xdev.Device;

/** The core's own uses of the device, which the program does not see. */
final class MpjTransport implements Transport {
  /** For the further sections of a packed message, of which a probe tells nothing. */
  private static final int DISCARD_SLACK = 1 << 20;

  private final MpjBinding binding;
  private final Device device;
  private final Object probeLock;

  MpjTransport(MpjBinding binding, Device device) {
    this.binding = binding;
    this.device = device;
    try {
      probeLock = DeviceQuirks.probeLock(device);
    } catch (ClassNotFoundException e) {
      throw binding.refuse("MPJ's device " + DeviceQuirks.name(device) + " is not supported.");
    }
  }

  @Override
  public long probe(int comm, long selector) {
    return envelope(probeStatus(comm, selector));
  }

  @Override
  public long peek(PostedReceive receive) {
    return ((FollowedReceive) requireNonNull(receive.request())).peek();
  }

  @Override
  public void discard(int comm, long selector) {
    // Source by source, because hybdev cannot probe for any.
    for (int source = 0; source < binding.rank().size(); source++) {
      boolean selected =
          Envelope.source(selector) == Call.ANY || Envelope.source(selector) == source;
      Status waiting =
          selected ? probeStatus(comm, Envelope.of(source, Envelope.tag(selector))) : null;
      if (waiting != null) {
        int capacity = waiting.numEls * Long.BYTES + DISCARD_SLACK;
        Buffer sink = new Buffer(BufferFactory.create(capacity), 0, capacity);
        device.recv(sink, binding.process(source), waiting.tag, MpjBinding.context(comm));
        BufferFactory.destroy(sink.getStaticBuffer());
      }
    }
  }

  @Override
  public boolean keepsPostingOrder() {
    return !DeviceQuirks.isHybrid(device);
  }

  /** As the device's blocking probe, without keeping a core busy. */
  Status awaitMessage(int comm, long selector) {
    Status status = probeStatus(comm, selector);
    if (status == null) {
      IdleStrategy idle = new BackoffIdleStrategy(2, 200, 1_000, 200_000);
      while ((status = probeStatus(comm, selector)) == null) {
        idle.idle();
      }
    }
    return status;
  }

  long envelope(@Nullable Status status) {
    return status == null ? Envelope.NONE : Envelope.of(binding.rankOf(status.srcID), status.tag);
  }

  private @Nullable Status probeStatus(int comm, long selector) {
    synchronized (probeLock) {
      return device.iprobe(
          binding.process(Envelope.source(selector)),
          Envelope.tag(selector),
          MpjBinding.context(comm));
    }
  }
}
