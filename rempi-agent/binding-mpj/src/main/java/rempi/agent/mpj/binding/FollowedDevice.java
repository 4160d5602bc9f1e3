package rempi.agent.mpj.binding;

import java.util.regex.Pattern;
import mpjbuf.Buffer;
import mpjdev.Request;
import mpjdev.Status;
import org.jspecify.annotations.Nullable;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Envelope;
import rempi.core.matching.Matcher;
import rempi.core.matching.PostedReceive;
import rempi.core.threads.MpiGate;
import rempi.core.traffic.Transfer;
import xdev.Device;
import xdev.ProcessID;

/** Stands between MPJ and its device, where every send, receive and probe passes. */
final class FollowedDevice implements Device {
  private static final Pattern EAGER_LIMIT = Pattern.compile("(?<=#Protocol Switch Limit;)[0-9]+");

  private final MpjBinding binding;
  private final Device device;
  private final MpjTransport transport;
  private final @Nullable HybridOrder hybridOrder;

  FollowedDevice(MpjBinding binding, Device device) {
    this.binding = binding;
    this.device = device;
    transport = new MpjTransport(binding, device);
    hybridOrder = DeviceQuirks.isHybrid(device) ? new HybridOrder() : null;
  }

  @Override
  public ProcessID[] init(String[] arguments) {
    ProcessID[] world =
        device.init(binding.rank().carriesClocks() ? withRoomForStamps(arguments) : arguments);
    binding.meet(world, device.id());
    binding.rank().attach("MPJ " + DeviceQuirks.name(device), transport);
    return world;
  }

  @Override
  public void finish() {
    binding.rank().detach();
    Caller caller = binding.caller();
    caller.thread.waitsInLibrary(true);
    if (caller.survival == null || !caller.survival.knowsOfFailure()) {
      device.finish();
    }
  }

  @Override
  public Request isend(Buffer message, ProcessID destination, int tag, int context) {
    return startSend(message, destination, tag, context, false);
  }

  @Override
  public Request issend(Buffer message, ProcessID destination, int tag, int context) {
    return startSend(message, destination, tag, context, true);
  }

  @Override
  public void send(Buffer message, ProcessID destination, int tag, int context) {
    Request unused = send(message, destination, tag, context, false, null);
  }

  /** With no transfer of its own, the send blocks. */
  private Request send(
      Buffer message,
      ProcessID destination,
      int tag,
      int context,
      boolean synchronous,
      @Nullable Transfer own) {
    Caller caller = binding.caller();
    Transfer transfer = own == null ? caller.traffic.blockingSend : own;
    caller.reportSend(transfer, MpjBinding.comm(context), binding.rankOf(destination.uuid()), tag);
    synchronous |=
        binding.rank().settings().checks().synchronousSends()
            && caller.reportsMessages()
            && caller.message.isStandardSend();
    Buffer stamped =
        binding.rank().carriesClocks()
            ? Stamps.attach(message, caller.hasOwnBuffer, caller.thread.clock())
            : message;
    caller.hasOwnBuffer = false;
    caller.beginStep();
    Request request;
    caller.gate.enter();
    try {
      request =
          synchronous
              ? device.issend(stamped, destination, tag, context)
              : device.isend(stamped, destination, tag, context);
    } catch (RuntimeException e) {
      throw caller.failed(e);
    } finally {
      caller.gate.leave();
    }
    if (own == null) {

      Status unused = caller.await(transfer, request);
    }
    if (own == null || caller.message.isBuffered()) {
      caller.traffic.complete(transfer);
    }
    return request;
  }

  @Override
  public void ssend(Buffer message, ProcessID destination, int tag, int context) {
    Request unused = send(message, destination, tag, context, true, null);
  }

  private Request startSend(
      Buffer message, ProcessID destination, int tag, int context, boolean synchronous) {
    FollowedRequest request = new FollowedRequest(binding, new Transfer());
    request.inner = send(message, destination, tag, context, synchronous, request.transfer);
    return request;
  }

  @Override
  public Status recv(Buffer buffer, ProcessID source, int tag, int context) {
    Status status = new Status(source.uuid(), tag, -1);
    if (hybridOrder != null) {
      return irecv(buffer, source, tag, context, status).iwait();
    }
    Caller caller = binding.caller();
    Matcher matcher = caller.thread.matcher();
    Receive receive =
        caller.blockingReceive.aim(device, buffer, context, selector(source, tag), status);
    caller.report(receive);

    if (caller.survival != null && Envelope.isWild(receive.selector)) {
      // A wildcard that throws has no match for a replay to post, so it is not posted before it has
      // one.
      caller.survival.await(
          receive.transfer, () -> transport.probe(receive.comm, receive.selector) != Envelope.NONE);
    }
    caller.beginStep();
    caller.thread.waitsInLibrary(true);
    Request request;
    caller.gate.enter();
    try {
      request = receive.post(matcher.beforeReceive(receive.comm, receive.selector));
    } catch (RuntimeException e) {
      throw caller.failed(e);
    } finally {
      caller.gate.leave();
    }
    status = caller.await(receive.transfer, request);
    matcher.afterReceive(receive.comm, receive.selector, receive.finish(caller.thread, status));
    return status;
  }

  @Override
  public Request irecv(Buffer buffer, ProcessID source, int tag, int context, Status status) {
    Caller caller = binding.caller();
    Receive receive =
        new Receive(binding, new Transfer())
            .aim(device, buffer, context, selector(source, tag), status);
    caller.report(receive);
    caller.gate.enter();
    try {
      return post(caller, receive);
    } finally {
      caller.gate.leave();
    }
  }

  private Request post(Caller caller, Receive receive) {
    Matcher matcher = caller.thread.matcher();
    PostedReceive wildcard = matcher.beforePost(receive.comm, receive.selector);
    FollowedReceive request = new FollowedReceive(binding, receive, wildcard);
    caller.beginStep();
    try {
      if (hybridOrder != null) {
        hybridOrder.issue(request, matcher.dictates());
      } else if (wildcard == null || wildcard.pinned() != Envelope.NONE) {
        request.post();
      }
    } catch (RuntimeException e) {
      throw caller.failed(e);
    }
    if (wildcard != null) {
      matcher.posted(wildcard, request);
    }
    return request;
  }

  @Override
  public @Nullable Status probe(ProcessID source, int tag, int context) {
    return probe(source, tag, context, false);
  }

  private @Nullable Status probe(ProcessID source, int tag, int context, boolean poll) {
    Caller caller = binding.caller();
    Matcher matcher = caller.thread.matcher();
    int comm = MpjBinding.comm(context);
    long selector = selector(source, tag);
    if (!poll && caller.reportsMessages()) {
      Transfer probe = caller.traffic.awaitProbe(comm, Envelope.source(selector), tag);
      if (caller.survival != null) {
        caller.survival.await(probe, () -> transport.probe(comm, selector) != Envelope.NONE);
      }
    }
    caller.beginStep();
    long pinned = matcher.beforeProbe(comm, selector, poll);
    Status status = null;
    caller.thread.waitsInLibrary(!poll || (matcher.dictates() && pinned != Envelope.NONE));
    try {
      if (!matcher.dictates()) {
        status = look(caller.gate, source, tag, context, poll);
      } else if (pinned != Envelope.NONE) {
        caller.gate.enter();
        try {
          status = transport.awaitMessage(comm, pinned);
        } finally {
          caller.gate.leave();
        }
      }
    } catch (RuntimeException e) {
      throw caller.failed(e);
    } catch (StackOverflowError e) {
      // smpdev's probe reads a map that others are changing, and can run in circles there.
      throw caller.failed(e);
    }
    matcher.afterProbe(comm, selector, poll, transport.envelope(status));
    return status;
  }

  /**
   * MPJ's own blocking probe is such a loop too, but could not let other threads post meanwhile.
   */
  private @Nullable Status look(
      MpiGate gate, ProcessID source, int tag, int context, boolean poll) {
    if (!poll && !gate.isActive()) {
      return device.probe(source, tag, context);
    }
    Status status = null;
    do {
      gate.beginLook();
      try {
        status = device.iprobe(source, tag, context);
      } finally {
        gate.endLook(status != null);
      }
    } while (status == null && !poll);
    return status;
  }

  @Override
  public @Nullable Status iprobe(ProcessID source, int tag, int context) {
    return probe(source, tag, context, true);
  }

  @Override
  public Status iprobe(ProcessID source, ProcessID destination, int tag, int context) {
    throw new UnsupportedOperationException("Only hybdev asks this, of its inner devices");
  }

  @Override
  public Status iprobeAndFetch(
      ProcessID source, ProcessID destination, int tag, int context, Buffer buffer) {
    throw new UnsupportedOperationException("Only hybdev asks this, of its inner devices");
  }

  @Override
  public Request peek() {
    throw new UnsupportedOperationException("No method of package mpi asks this");
  }

  @Override
  public ProcessID id() {
    return device.id();
  }

  @Override
  public int getSendOverhead() {
    return device.getSendOverhead();
  }

  @Override
  public int getRecvOverhead() {
    return device.getRecvOverhead();
  }

  private long selector(ProcessID source, int tag) {
    return Envelope.of(source == ANY_SRC ? ANY_SOURCE : binding.rankOf(source.uuid()), tag);
  }

  /** Otherwise a stamp would make a send block that did not before. */
  private static String[] withRoomForStamps(String[] arguments) {
    String[] raised = arguments.clone();
    for (int i = 0; i < raised.length; i++) {
      java.util.regex.Matcher limit = EAGER_LIMIT.matcher(String.valueOf(raised[i]));
      if (limit.find()) {
        long bytes =
            Math.min(Long.parseLong(limit.group()) + LamportClock.STAMP_BYTES, Integer.MAX_VALUE);
        raised[i] = limit.replaceFirst(Long.toString(bytes));
      }
    }
    return raised;
  }
}
