package rempi.agent.values;

import java.util.List;
import rempi.agent.instrument.Program;

/** Who has called one of the JDK's generators, going by the stack. */
enum Caller {
  /** The program, in a way that draws the same amount in every run. */
  PROGRAM,
  /** The JDK for the program, as it sees fit: for TLS, say, or the name of a temporary file. */
  JDK,
  /** MPI, the agent, or the JDK setting itself up. */
  LIBRARY;

  private static final List<String> PLAIN_USERS =
      List.of(
          "java.lang.",
          "java.math.",
          "java.util.",
          "java.security.SecureRandom",
          "javax.crypto.",
          "com.sun.crypto.provider.",
          "jdk.internal.reflect.",
          "jdk.internal.util.random.");

  static Caller find() {
    Caller caller = PROGRAM;
    boolean pastHook = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String module = String.valueOf(frame.getModuleName());
      String type = frame.getClassName();
      if (module.startsWith("java.") || module.startsWith("jdk.")) {
        pastHook = true;
        if (frame.getMethodName().equals("<clinit>")) {
          return LIBRARY;
        }
        // Where the program asks for a UUID, no more than the UUID is kept.
        if (!Program.startsWithAny(type, PLAIN_USERS) || type.equals("java.util.UUID")) {
          caller = JDK;
        }
      } else if (pastHook) {
        boolean isAgent = "rempi".equals(frame.getClassLoaderName());
        return !isAgent && Program.has(type) ? caller : LIBRARY;
      }
    }
    return caller;
  }
}
