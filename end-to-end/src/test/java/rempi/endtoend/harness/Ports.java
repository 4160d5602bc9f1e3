package rempi.endtoend.harness;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Ports that stay free until a test uses them: below those that the system and MPJ hand out. */
public final class Ports {
  /** Builds that run side by side begin at different ones. */
  private static int next = 11_000 + (int) (ProcessHandle.current().pid() % 200) * 50;

  private Ports() {}

  public static synchronized int free() throws IOException {
    while (true) {
      try (var socket = new ServerSocket(next++, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // Another program has it.
      }
    }
  }
}
