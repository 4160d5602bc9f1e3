package rempi.cli.launch;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import rempi.core.settings.AgentFlags;
import rempi.core.settings.Debugging;

/** Catches the mistakes for which a JVM would wait for ever, or abort with a message of its own. */
final class DebugChecks {
  private DebugChecks() {}

  static void require(Debugging debugging, int ranks, UserCommand command) {
    if (!debugging.ranks().isEmpty() && debugging.ranks().last() >= ranks) {
      throw UsageException.noSuchRank(debugging.ranks().last(), ranks);
    }
    String options = command + " " + System.getenv(AgentFlags.CARRIER);
    if (options.contains("-agentlib:jdwp") || options.contains("-Xrunjdwp")) {
      throw new UsageException(
          "The command loads JDWP itself. Leave out --debug and --break, or name the command without it.");
    }
    try (ServerSocket free =
        new ServerSocket(debugging.port(), 1, InetAddress.getLoopbackAddress())) {
      // The rank opens it again.
    } catch (IOException e) {
      throw new UsageException(
          "Port "
              + debugging.port()
              + " cannot be used: "
              + e.getMessage()
              + ". Choose another with --debug-port.");
    }
  }
}
