package rempi.endtoend.harness;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import rempi.cli.Installation;

/**
 * A cluster on this machine: MPJ's own daemon, with a private installation, home folder and ports.
 */
public final class MpjDaemon implements AutoCloseable {
  /** Two hosts of two ranks each, on loopback, so that hybdev uses both its inner devices. */
  private static final String HOSTS = "127.0.0.1\n127.0.0.2\n";

  private final Path mpjHome;
  private final Path machines;
  private final String userHomeFlag;
  private final Terminal terminal;
  private final Running daemon;

  private MpjDaemon(Path folder, List<Integer> ports) throws IOException {
    mpjHome = folder.resolve("mpj-home");
    copyInstallation(ports);
    machines = Files.writeString(folder.resolve("hosts"), HOSTS);
    userHomeFlag = "-Duser.home=" + Files.createDirectory(folder.resolve("user-home"));
    terminal = new Terminal(folder).with("MPJ_HOME", mpjHome.toString());
    daemon =
        terminal.start(
            "java", userHomeFlag, "-jar", mpjHome.resolve("lib/daemon.jar"), ports.get(0));
  }

  public static MpjDaemon start(Path folder) throws IOException, InterruptedException {

    List<Integer> ports = freePorts();
    var cluster = new MpjDaemon(folder, ports);
    try {
      cluster.daemon.await("an open port", () -> isListening(ports.get(0)));
      return cluster;
    } catch (IOException | InterruptedException | AssertionError e) {
      cluster.close();
      throw e;
    }
  }

  /** A terminal whose {@code MPJ_HOME} is this installation. */
  public Terminal terminal() {
    return terminal;
  }

  /** {@code java -jar starter.jar -machinesfile ...}, to be followed by a job's arguments. */
  public List<Object> starter() {
    return List.of(
        "java",
        userHomeFlag,
        "-jar",
        mpjHome.resolve("lib/starter.jar"),
        "-machinesfile",
        machines,
        userHomeFlag);
  }

  private void copyInstallation(List<Integer> ports) throws IOException {
    Path original = Installation.mpjHome();
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.toList()) {
        Files.copy(file, mpjHome.resolve(original.relativize(file)));
      }
    }
    Path conf = mpjHome.resolve("conf/mpjexpress.conf");
    Files.writeString(
        conf,
        Files.readString(conf)
            .replaceAll("(?<=mpjdaemon\\.port\\.1=)\\d+", ports.get(0).toString())
            .replaceAll("(?<=mpjdaemon\\.port\\.2=)\\d+", ports.get(1).toString())
            .replaceAll("(?<=mpjrun\\.port\\.1=)\\d+", ports.get(2).toString()));
  }

  private static List<Integer> freePorts() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (var jobs = new ServerSocket(0, 1, loopback);
        var portManager = new ServerSocket(0, 1, loopback);
        var rendezvous = new ServerSocket(0, 1, loopback)) {
      return List.of(jobs.getLocalPort(), portManager.getLocalPort(), rendezvous.getLocalPort());
    }
  }

  private static boolean isListening(int port) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (ConnectException notYet) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    daemon.close();
  }
}
