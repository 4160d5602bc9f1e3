package rempi.endtoend.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rempi.cli.Installation;

/**
 * A cluster on this machine: MPJ's own daemon, with a private installation, home folder and ports.
 */
public final class MpjDaemon implements AutoCloseable {
  /** Two hosts of two ranks each, on loopback, so that hybdev uses both its inner devices. */
  private static final List<String> LOOPBACK_HOSTS = List.of("127.0.0.1", "127.0.0.2");

  private final Path mpjHome;
  private final Path machines;
  private final String userHomeFlag;
  private final Terminal terminal;
  private final List<Integer> ports = List.of(Ports.free(), Ports.free(), Ports.free());
  private final List<Running> daemons = new ArrayList<>();

  private MpjDaemon(Path folder, Collection<String> hosts) throws IOException {
    mpjHome = folder.resolve("mpj-home");
    copyInstallation();
    machines = Files.write(folder.resolve("hosts"), hosts);
    userHomeFlag = "-Duser.home=" + Files.createDirectory(folder.resolve("user-home"));
    terminal = new Terminal(folder).with("MPJ_HOME", mpjHome.toString());
  }

  public static MpjDaemon start(Path folder) throws IOException, InterruptedException {
    return new MpjDaemon(folder, LOOPBACK_HOSTS).launch(List.of(List.of()));
  }

  /** One daemon on each host, given with the words that run a command there. */
  public static MpjDaemon startOn(Path folder, Map<String, List<Object>> hosts)
      throws IOException, InterruptedException {
    return new MpjDaemon(folder, hosts.keySet()).launch(hosts.values());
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

  private void copyInstallation() throws IOException {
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

  private MpjDaemon launch(Collection<List<Object>> hosts)
      throws IOException, InterruptedException {
    try {
      for (List<Object> host : hosts) {
        Running daemon =
            terminal.start(
                host,
                "java",
                userHomeFlag,
                "-jar",
                mpjHome.resolve("lib/daemon.jar"),
                ports.get(0));
        daemons.add(daemon);
        daemon.await("an open port", () -> isListening(host));
      }
      return this;
    } catch (IOException | InterruptedException | AssertionError e) {
      close();
      throw e;
    }
  }

  private boolean isListening(List<Object> host) throws IOException, InterruptedException {
    return terminal.run(host, "bash", "-c", "</dev/tcp/127.0.0.1/" + ports.get(0)).status() == 0;
  }

  @Override
  public void close() throws IOException {
    for (Running daemon : daemons) {
      daemon.close();
    }
  }
}
