package rempi.core.trail;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The places in this JVM's programs that make followed calls. Site 0 is unknown. */
public final class CallSites {
  private static final List<String> NAMES = new ArrayList<>(List.of(""));
  private static final Map<String, Integer> NUMBERS = new HashMap<>();

  /** Classes that stand between the program and us. */
  private static final List<String> NOT_THE_PROGRAM =
      List.of(
          "rempi.core.",
          "rempi.agent.",
          "rempi.hooks.",
          "mpjdev.",
          "xdev.",
          "mpjbuf.",
          "runtime.starter.",
          "runtime.daemon.",
          "java.",
          "jdk.",
          "sun.");

  private static final Pattern LIBRARY_CLASS =
      Pattern.compile(
          "mpi\\.(MPI|MPIException|Message|Win|File|Status|Datatype|\\w*[Cc]omm(Impl)?|P?[Rr]equest|\\w*Packer\\w*)(\\$.*)?");

  private CallSites() {}

  /** Numbers a site given as {@code Class.method(File.java:LINE)}. */
  public static synchronized int register(String name) {
    Integer known = NUMBERS.putIfAbsent(name, NAMES.size());
    if (known != null) {
      return known;
    }
    NAMES.add(name);
    return NAMES.size() - 1;
  }

  public static synchronized String name(int site) {
    return NAMES.get(site);
  }

  public static boolean isProgram(String className) {
    for (String prefix : NOT_THE_PROGRAM) {
      if (className.startsWith(prefix)) {
        return false;
      }
    }
    // Programs are often put in MPI's own package, or below it.
    return !className.startsWith("mpi.") || !LIBRARY_CLASS.matcher(className).matches();
  }

  /** Not so the methods that the agent adds to the program's classes. */
  public static boolean isProgram(StackTraceElement frame) {
    return isProgram(frame.getClassName()) && !frame.getMethodName().contains("$rempi");
  }

  /** The program's innermost frame in a stack, or an empty text. */
  public static String innermost(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      String type = frame.getClassName();
      if (isProgram(frame)) {
        return name(type, frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
      }
    }
    return "";
  }

  public static String name(String type, String method, @Nullable String file, int line) {
    return new StackTraceElement(type, method, file, line).toString();
  }

  /** For the end of a sentence. */
  public static String at(String site) {
    return site.isEmpty() ? "" : " at " + site;
  }
}
