package rempi.cli.mpj;

import java.io.IOException;
import java.util.List;
import rempi.cli.launch.UsageException;
import rempi.core.status.ExitStatus;

/** The main class of {@code bin/mpjrun}. */
public final class Mpjrun {

  private static final String USAGE =
      """
      Usage: mpjrun [OPTION...] CLASS [ARGUMENT...]
             mpjrun [OPTION...] -jar FILE [ARGUMENT...]

        -np N               number of ranks (default: one per core)
        -dev DEVICE         multicore (default): ranks are threads of one JVM
                            niodev: one JVM per rank; on this host, unless there is a machines file
                            hybdev, mxdev: through MPJ's daemons
        -cp PATH            the program's class path
        -wdir FOLDER        the ranks' working folder
        -psl BYTES          the largest message that niodev sends eagerly (default: 131072)
        -machinesfile FILE  hosts that run MPJ's daemon (default: ./machines, if it exists)
        -dport PORT         the daemons' port
        -debug PORT         wait for a debugger on PORT; with niodev, on PORT + 2 * rank
        --print-classpath   print the jar to compile against
        -h                  print this

      As in MPJ Express, these may also follow CLASS. Other options before CLASS go to the JVM.

      Example: mpjrun -np 4 -dev niodev -cp app.jar Main
      """;

  private Mpjrun() {}

  public static void main(String[] words) throws InterruptedException {
    System.exit(run(List.of(words)));
  }

  private static int run(List<String> words) throws InterruptedException {
    if (words.isEmpty()) {
      System.err.print(USAGE);
      return ExitStatus.USAGE;
    }
    if (words.contains("-h") || words.get(0).equals("--help")) {
      System.out.print(USAGE);
      return 0;
    }
    if (words.equals(List.of("--print-classpath"))) {
      System.out.println(JvmCommands.mpjJar("mpj.jar"));
      return 0;
    }
    try {
      return launch(LaunchLine.parse(words));
    } catch (UsageException | IOException e) {
      System.err.println("mpjrun: " + e.getMessage());
      return ExitStatus.USAGE;
    }
  }

  private static int launch(LaunchLine line) throws IOException, InterruptedException {
    var jvms = Jvms.endedAtExit();
    if (line.needsStarter()) {
      return jvms.start(JvmCommands.starter(line)).waitFor();
    }
    Program program = Program.find(line);
    if (line.device().equals("multicore")) {
      return jvms.start(JvmCommands.multicore(line, program)).waitFor();
    }
    return LocalNiodevJob.run(line, program, jvms);
  }
}
