package rempi.cli.mpj;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import rempi.cli.Installation;
import rempi.core.settings.AgentFlags;

/** The command lines of the JVMs that MPJ Express runs in. */
final class JvmCommands {
  /** What multicore ranks share. Each loads the rest of MPJ for itself. */
  private static final List<String> SHARED_JARS =
      List.of("smpdev.jar", "xdev.jar", "mpjbuf.jar", "loader2.jar", "starter.jar", "mpiExp.jar");

  /** Where {@code bin/mpjrun} has put options with our agent, which would only slow this JVM. */
  private static final String SET_ASIDE = "MPJRUN_TOOL_OPTIONS";

  private JvmCommands() {}

  /** Whether {@code rempi_record} or its kin has started this job. */
  static boolean isUnderLauncher() {
    return System.getenv(SET_ASIDE) != null;
  }

  private static String ranksOptions() {
    return String.valueOf(System.getenv(isUnderLauncher() ? SET_ASIDE : AgentFlags.CARRIER));
  }

  static ProcessBuilder multicore(LaunchLine line, Program program) {
    var shared = new StringJoiner(File.pathSeparator);
    for (String jar : SHARED_JARS) {
      shared.add(mpjJar(jar));
    }
    var words = rankFlags(line, 0);
    words.addAll(
        List.of(
            "-cp",
            shared.toString(),
            "runtime.starter.MulticoreStarter",
            line.workingFolder().toString(),
            Integer.toString(line.ranks()),
            "smpdev",
            "useLocalLoader",
            // mpj.jar would give each rank a device of its own.
            program.classPath().replaceAll("(?<=/)mpj\\.jar(?=:|$)", "mpi.jar"),
            program.mainClass()));
    words.addAll(line.programArguments());
    return java(words).directory(line.workingFolder().toFile());
  }

  static ProcessBuilder niodevRank(LaunchLine line, Program program, int rank, Rendezvous server) {
    var words = rankFlags(line, rank);
    words.addAll(
        List.of(
            "-cp",
            mpjJar("mpj.jar") + File.pathSeparator + program.classPath(),
            program.mainClass(),
            Integer.toString(rank),
            "#Number of Processes;"
                + line.ranks()
                + ";#Protocol Switch Limit;"
                + line.eagerLimit()
                + ";#Server Name;"
                + server.host()
                + ";#Server Port;"
                + server.port(),
            "niodev"));
    words.addAll(line.programArguments());
    ProcessBuilder command = java(words).directory(line.workingFolder().toFile());
    // As with mpirun, standard input belongs to rank 0.
    return rank == 0 ? command : command.redirectInput(new File("/dev/null"));
  }

  static ProcessBuilder starter(LaunchLine line) {
    var words = new ArrayList<>(List.of("-jar", mpjJar("starter.jar")));
    words.addAll(agentFlag(line));
    words.addAll(line.words());
    return java(words);
  }

  private static List<String> rankFlags(LaunchLine line, int rank) {
    var flags = new ArrayList<>(agentFlag(line));
    flags.addAll(line.jvmFlags());
    if (line.debugPort() != 0) {
      flags.add(
          "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:"
              + (line.debugPort() + 2 * rank));
    }
    return flags;
  }

  /** Even with no mode set, the agent turns a rank's uncaught exception into an exit status. */
  private static List<String> agentFlag(LaunchLine line) {
    String jar = Installation.agentJar().toString();
    String given = ranksOptions() + " " + line.jvmFlags();
    return given.contains(jar) ? List.of() : List.of("-javaagent:" + jar);
  }

  private static ProcessBuilder java(List<String> words) {
    var command =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.command().addAll(words);
    command.environment().put("MPJ_HOME", Installation.mpjHome().toString());
    if (command.environment().remove(SET_ASIDE) != null) {
      command.environment().put(AgentFlags.CARRIER, ranksOptions());
    }
    return command.inheritIO();
  }

  static String mpjJar(String name) {
    return Installation.mpjHome().resolve("lib").resolve(name).toString();
  }
}
