package rempi.agent;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rempi.agent.ompi.OmpiLaunch;
import rempi.codec.file.RankFile;
import rempi.core.rank.Placement;
import rempi.core.recording.RankSummary;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;

/**
 * What a JVM was started as. A rank must be known before its static initialisers run, so this goes
 * by the command line and the environment.
 *
 * @param main the main class, or the name of the jar
 */
record Launch(Role role, String main, Placement placement) {
  /** The key of the note that names a recorded program without MPI. */
  static final String PROGRAM_NOTE = "program";

  enum Role {
    /**
     * A build tool, a JDK tool, a daemon, a process that a rank started, or one of our own
     * commands.
     */
    TOOL,
    /** starter.jar, which passes the agent on. */
    MPJ_LAUNCHER,
    /** Starts ranks as threads, and tells their places through a hook. */
    MPJ_STARTER,
    /** One niodev rank, started with no starter. */
    MPJ_RANK,
    /** One of the processes that mpirun or srun started. */
    OMPI_RANK,
    /** A program without MPI, or with Open MPI and no launcher. */
    PROGRAM
  }

  private static final List<String> STARTERS =
      List.of(
          "runtime.starter.MulticoreStarter",
          "runtime.daemon.HybridStarter",
          "runtime.daemon.Wrapper");
  private static final List<String> TOOLS =
      List.of(
          "runtime.daemon",
          "rempi.cli.",
          "rempi-cli.jar",
          "daemon.jar",
          "daemonmanager.jar",
          "jdk.",
          "com.sun.tools.",
          "org.codehaus.plexus.classworlds.",
          "org.apache.maven.wrapper.",
          "org.gradle.",
          "org.apache.tools.ant.");

  /** A source file's launcher is a JDK module, yet it runs a program. */
  private static final String SOURCE_LAUNCHER = "jdk.compiler/com.sun.tools.javac.launcher.";

  static Launch of(String command, String classPath) {
    boolean isJar = classPath.endsWith(".jar") && command.startsWith(classPath);
    int mainEnd = isJar ? classPath.length() : (command + " ").indexOf(' ');
    String main = isJar ? new File(classPath).getName() : command.substring(0, mainEnd);
    if (STARTERS.contains(main)) {
      return new Launch(Role.MPJ_STARTER, main, Placement.ALONE);
    }
    if (main.equals("runtime.starter.MPJRun")
        || (isJar && main.matches("starter(-[0-9.]+)?\\.jar"))) {
      return new Launch(Role.MPJ_LAUNCHER, main, Placement.ALONE);
    }
    for (String tool : TOOLS) {
      if (main.isEmpty() || (main.startsWith(tool) && !main.startsWith(SOURCE_LAUNCHER))) {
        return new Launch(Role.TOOL, main, Placement.ALONE);
      }
    }
    Matcher niodev =
        Pattern.compile(" ([0-9]{1,8}) .*#Number of Processes;([0-9]{1,8})")
            .matcher(command.substring(mainEnd));
    if (niodev.lookingAt()) {
      return new Launch(
          Role.MPJ_RANK,
          main,
          new Placement(Integer.parseInt(niodev.group(1)), 1, Integer.parseInt(niodev.group(2))));
    }
    Placement given = OmpiLaunch.placement(System.getenv());
    if (given != null) {
      return new Launch(OmpiLaunch.isOffspring() ? Role.TOOL : Role.OMPI_RANK, main, given);
    }
    return new Launch(Role.PROGRAM, main, Placement.ALONE);
  }

  /**
   * Whether this program only runs beside the recorded one: as its child, or in the same script.
   */
  boolean isBystander(Settings settings) {
    Path firstFile = RecordingFolder.rankFile(settings.dir(), 0);
    if (settings.run() == 0 || !Files.exists(firstFile)) {
      return false;
    }
    if (settings.mode() == Mode.RECORD) {
      return true;
    }
    try (RankFile file = RankSummary.open(firstFile)) {
      return !main.equals(file.notes().get(PROGRAM_NOTE));
    } catch (IOException e) {
      throw RankSummary.unreadable(firstFile, e);
    }
  }
}
