package rempi.core.status;

import java.net.InetAddress;
import java.net.UnknownHostException;

/**
 * This machine. Its name may take a look-up, so it is asked for once, and not before it is used.
 */
final class Host {
  static final String NAME = lookUp();

  private Host() {}

  private static String lookUp() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return "localhost";
    }
  }
}
