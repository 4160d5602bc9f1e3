package rempi.agent.threads;

import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Tells the race detector of a call that orders threads and yet needs no gate. */
final class WatchBridge extends Bridge {
  private static final Set<String> RELEASES = Set.of("unlock", "release");

  WatchBridge(Place place, Handle callee, Type receiver) {
    super(place, callee, receiver);
  }

  static boolean synchronizes(String type, String method) {
    return (type.startsWith("java/util/concurrent/locks/") || type.endsWith("/Semaphore"))
        && RELEASES.contains(method);
  }

  @Override
  void writeGated(MethodVisitor code) {
    code.visitVarInsn(Opcodes.ALOAD, 0);
    Place.hook(code, "releases", "(" + Place.OBJECT + ")V");
    call(code);
    returnResult(code);
  }
}
