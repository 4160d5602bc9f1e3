package rempi.agent.mpj.binding;

import java.lang.reflect.Field;
import java.util.UUID;
import mpjdev.Request;
import mpjdev.Status;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.trail.Call;
import xdev.Device;

/**
 * Where MPJ's devices differ. Goes by class names, because a JVM has only some devices' classes.
 */
final class DeviceQuirks {
  private DeviceQuirks() {}

  static String name(Device device) {
    return device.getClass().getPackageName().substring("xdev.".length());
  }

  static boolean isHybrid(Device device) {
    return isOf(device, "xdev.hybdev");
  }

  static Status await(Request request, RankThread thread) {
    thread.waitsInLibrary(true);
    Status status = request.iwait();
    thread.waitsInLibrary(false);
    // smpdev makes it 0 if the call had to wait. Either is right, so every run gets the usual one.
    status.index = -1;
    return status;
  }

  /** smpdev sets a status's type and length after the completion handlers, niodev before. */
  static boolean overridesHandlers(@Nullable Request request) {
    return request != null && isOf(request, "xdev.smpdev");
  }

  /** Whether niodev will complete this receive from the rank itself without naming the source. */
  static boolean awaitsSendToSelf(Request request) {
    return isOf(request, "xdev.niodev") && request.itest() == null;
  }

  /** The source and tag that a receive has matched, or null. Testing does not give them. */
  static @Nullable Status peek(Request request, Status given) {
    if (isOf(request, "xdev.smpdev")) {
      return request.itest() == null ? null : given;
    }
    if (!isOf(request, "xdev.niodev")) {
      return null;
    }
    // A long message is matched well before it is complete.
    boolean complete = request.itest() != null;
    boolean matched = (int) field(request, "numEls") != -1;
    UUID source = (UUID) field(request, "srcUUID");
    Object hybridSource = field(request, "srcHybUUID");
    int tag = (int) field(request, "tag");
    boolean known = tag != Call.ANY && !source.equals(Device.ANY_SRC.uuid());
    return complete || (matched && known)
        ? new Status(hybridSource instanceof UUID rank ? rank : source, tag, -1)
        : null;
  }

  /** What to hold while probing: smpdev's probe reads its queue without the lock, and can miss. */
  static Object probeLock(Device device) throws ClassNotFoundException {
    return isOf(device, "xdev.niodev")
        ? new Object()
        : Class.forName("xdev.smpdev.SMPDeviceImpl", false, device.getClass().getClassLoader());
  }

  private static Object field(Request request, String name) {
    try {
      Field field = request.getClass().getSuperclass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(request);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("niodev's requests are not those of MPJ Express 0.44", e);
    }
  }

  private static boolean isOf(Object object, String devicePackage) {
    return object.getClass().getPackageName().equals(devicePackage);
  }
}
