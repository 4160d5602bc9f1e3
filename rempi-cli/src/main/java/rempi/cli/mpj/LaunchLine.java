package rempi.cli.mpj;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rempi.cli.launch.UsageException;

/**
 * The arguments of MPJ's launcher, read by its rules: its own options count anywhere, even after
 * the program's name.
 *
 * @param program a class name, or a jar's path
 * @param debugPort 0 for no debugger
 * @param needsStarter whether only MPJ's own launcher can start this job
 */
record LaunchLine(
    List<String> words,
    int ranks,
    String device,
    String classPath,
    Path workingFolder,
    int eagerLimit,
    int debugPort,
    List<String> jvmFlags,
    String program,
    boolean isJar,
    List<String> programArguments,
    boolean needsStarter) {

  private static final List<String> DEVICES = List.of("multicore", "niodev", "hybdev", "mxdev");
  private static final Set<String> SWITCHES = Set.of("-src", "-profile", "-yarn", "-debugYarn");
  private static final Set<String> OPTIONS_WITH_VALUE =
      Set.of(
          "-np",
          "-dev",
          "-cp",
          "-classpath",
          "-jar",
          "-wdir",
          "-psl",
          "-machinesfile",
          "-dport",
          "-debug",
          "-mxboardnum",
          "-amMem",
          "-amCores",
          "-containerMem",
          "-containerCores",
          "-yarnQueue",
          "-appName",
          "-amPriority",
          "-mpjContainerPriority",
          "-hdfsFolder");

  static LaunchLine parse(List<String> words) {
    var options = new HashMap<String, String>();
    var jvmFlags = new ArrayList<String>();
    var arguments = new ArrayList<String>();
    String program = null;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (OPTIONS_WITH_VALUE.contains(word)) {
        if (!rest.hasNext()) {
          throw new UsageException(word + " needs a value");
        }
        String value = rest.next();
        options.put(word.equals("-classpath") ? "-cp" : word, value);
        if (word.equals("-jar")) {
          program = value;
        }
      } else if (SWITCHES.contains(word)) {
        options.put(word, "");
      } else if (program != null) {
        arguments.add(word);
      } else if (word.startsWith("-")) {
        jvmFlags.add(word);
      } else {
        program = word;
      }
    }
    if (program == null) {
      throw new UsageException("name a main class, or a jar with -jar (-h lists the options)");
    }
    String device = options.getOrDefault("-dev", "multicore");
    if (!DEVICES.contains(device)) {
      throw new UsageException(
          "-dev takes one of " + String.join(", ", DEVICES) + ", not '" + device + "'");
    }
    return new LaunchLine(
        words,
        positive(options, "-np", Runtime.getRuntime().availableProcessors()),
        device,
        options.getOrDefault("-cp", ""),
        Path.of(options.getOrDefault("-wdir", "")).toAbsolutePath(),
        positive(options, "-psl", 128 * 1024),
        positive(options, "-debug", 0),
        jvmFlags,
        program,
        options.containsKey("-jar") || program.endsWith(".jar"),
        arguments,
        needsStarter(device, options));
  }

  private static boolean needsStarter(String device, Map<String, String> options) {
    if (options.containsKey("-yarn") || options.containsKey("-profile")) {
      return true;
    }
    if (device.equals("multicore")) {
      return false;
    }
    String machines = options.getOrDefault("-machinesfile", "machines");
    if (Files.isRegularFile(Path.of(machines))) {
      return true;
    }
    if (device.equals("niodev") && !options.containsKey("-machinesfile")) {
      return false;
    }
    throw new UsageException(
        "cannot find the machines file '"
            + machines
            + "'; only multicore and niodev run without one");
  }

  private static int positive(Map<String, String> options, String option, int byDefault) {
    String value = options.get(option);
    if (value == null) {
      return byDefault;
    }
    if (!value.matches("0*[1-9][0-9]{0,8}")) {
      throw new UsageException(option + " takes a whole number from 1 up, not '" + value + "'");
    }
    return Integer.parseInt(value);
  }
}
