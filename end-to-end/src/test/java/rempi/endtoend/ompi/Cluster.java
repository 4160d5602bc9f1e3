package rempi.endtoend.ompi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/**
 * Three hosts on a network of their own. Each is the network, mount and host name namespaces of one
 * process, and goes with it. They share the test's folder, but each has its own {@code local} in
 * it.
 */
final class Cluster implements AutoCloseable {
  static final List<String> HOSTS = List.of("alpha", "beta", "gamma");

  private static final String NET = "10.99.0.";
  private static final String ENTER = "nsenter --net --mount --uts --root --target";

  private final Path folder;
  private final Terminal terminal;
  private final List<Running> keepers = new ArrayList<>();
  private final Map<String, List<Object>> entrances = new LinkedHashMap<>();

  private Cluster(Path folder) {
    this.folder = folder;
    terminal = new Terminal(folder);
  }

  static Cluster start(Path folder) throws IOException, InterruptedException {
    var cluster = new Cluster(folder);
    Outcome trial = cluster.terminal.run("unshare", "--net", "--mount", "--uts", "ip", "link");
    if (trial.status() != 0) {
      throw OpenMpi.skip(
          "Tests across hosts make network namespaces, which takes Linux, iproute2 and root: "
              + trial.err().strip());
    }
    try {
      cluster.build();
      return cluster;
    } catch (IOException | InterruptedException | AssertionError e) {
      cluster.close();
      throw e;
    }
  }

  /** For each host, the words that run a command on it. */
  Map<String, List<Object>> entrances() {
    return entrances;
  }

  /** Where users log in. Its temporary folder is its own, as on a real cluster. */
  List<Object> frontEnd() {
    return List.of(
        entrances.get(HOSTS.get(0)),
        "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=" + folder.resolve("local"));
  }

  /** With one rank on each of these hosts, or more on one that is named again. */
  List<Object> mpirun(String hosts) {
    return List.of(
        OpenMpi.MPIRUN,
        OpenMpi.words("--mca btl self,tcp --mca btl_tcp_if_include " + NET + "0/24"),
        OpenMpi.words("--mca oob_tcp_if_include " + NET + "0/24 --mca plm_rsh_no_tree_spawn 1"),
        List.of("--mca", "plm_rsh_agent", folder.resolve("ssh"), "--host", hosts));
  }

  /** The names of the ranks' files that a host has in this folder of its {@code local}. */
  List<String> rankFiles(String host, String dir) throws IOException {
    try (Stream<Path> files = Files.list(disk(host).resolve(dir))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".rempi"))
          .sorted()
          .toList();
    }
  }

  /** Copies the ranks' files from that folder of every host into a shared one of the same name. */
  void gather(String dir) throws IOException {
    Path all = Files.createDirectory(folder.resolve(dir));
    for (String host : HOSTS) {
      for (String name : rankFiles(host, dir)) {
        Files.copy(disk(host).resolve(dir).resolve(name), all.resolve(name));
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (Running keeper : keepers) {
      keeper.close();
    }
  }

  private void build() throws IOException, InterruptedException {
    Files.createDirectory(folder.resolve("local"));
    var names = new StringBuilder("127.0.0.1 localhost\n");
    HOSTS.forEach(host -> names.append(address(host)).append(' ').append(host).append('\n'));
    Files.writeString(folder.resolve("etc-hosts"), names);
    var cases = new StringBuilder();
    for (String host : HOSTS) {
      long keeper = boot(host);
      plugIn(host, keeper);
      cases.append("  %s) keeper=%d ;;\n".formatted(host, keeper));
    }
    // Like the real one, it passes on none of the caller's variables.
    Files.writeString(
        folder.resolve("ssh"),
        """
        #!/bin/sh
        while [ "${1#-}" != "$1" ]; do shift; done
        case $1 in
        %sesac
        shift
        exec %s $keeper env -i PATH="$PATH" HOME="$HOME" sh -c "$*"
        """
            .formatted(cases, ENTER));
    Files.setPosixFilePermissions(
        folder.resolve("ssh"), PosixFilePermissions.fromString("rwx------"));
  }

  private long boot(String host) throws IOException, InterruptedException {
    Running keeper =
        terminal.start(
            OpenMpi.words("unshare --net --mount --uts sh -ec"),
            """
            hostname $0
            mount --bind etc-hosts /etc/hosts
            mount --bind "$1" local
            ip link set lo up
            echo up
            exec sleep 3600""",
            host,
            Files.createDirectory(disk(host)));
    keepers.add(keeper);
    keeper.awaitOutput("up");
    long pid = keeper.handle().pid();
    entrances.put(host, List.of(OpenMpi.words(ENTER), pid, "env", "-C", folder));
    return pid;
  }

  /** The first host is the switch too. */
  private void plugIn(String host, long keeper) throws IOException, InterruptedException {
    String first = HOSTS.get(0);
    if (host.equals(first)) {
      ip(first, "link add eth0 type bridge");
    } else {
      ip(first, "link add " + host + " type veth peer name eth0 netns " + keeper);
      ip(first, "link set " + host + " master eth0 up");
    }
    ip(host, "address add " + address(host) + "/24 dev eth0");
    ip(host, "link set eth0 up");
  }

  private void ip(String host, String line) throws IOException, InterruptedException {
    terminal.run(entrances.get(host), "ip", OpenMpi.words(line)).assertStatus(0);
  }

  private Path disk(String host) {
    return folder.resolve("disk-of-" + host);
  }

  private static String address(String host) {
    return NET + (1 + HOSTS.indexOf(host));
  }
}
