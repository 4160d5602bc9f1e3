package rempi.core.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The JVM flags that load the agent. */
public final class AgentFlags {
  /** Every JVM reads flags from this variable, however it is started. */
  public static final String CARRIER = "JAVA_TOOL_OPTIONS";

  private static final String OURS_BEGIN = "-Drempi.flags=";

  private AgentFlags() {}

  /**
   * A value for {@link #CARRIER}: the user's own options, then the flags, quoted as JVMs read them.
   */
  public static String carried(String options, List<String> flags) {
    StringBuilder all = new StringBuilder(withoutOurs(options)).append(' ').append(OURS_BEGIN);
    for (String flag : flags) {
      all.append(" '").append(flag.replace("'", "'\"'\"'")).append('\'');
    }
    return all.toString().strip();
  }

  /** Undoes {@link #carried}. */
  public static String withoutOurs(String options) {
    int ours = options.indexOf(OURS_BEGIN);
    return ours < 0 ? options : options.substring(0, ours).strip();
  }

  /** Settings travel as properties, because MPJ's daemons do not pass on the environment. */
  public static List<String> of(Path agentJar, Map<Variable, String> settings) {
    List<String> flags = new ArrayList<>();
    Debugging debugging = Debugging.parse(new Given(settings));
    if (debugging != null) {
      // First, because agents start in order, and a rank may stop while ours starts.
      flags.add(debugging.jvmFlag());
    }
    flags.add("-javaagent:" + agentJar);
    flags.add("--enable-native-access=ALL-UNNAMED");
    for (Map.Entry<Variable, String> setting : settings.entrySet()) {
      flags.add("-D" + setting.getKey().property() + "=" + setting.getValue());
    }
    return flags;
  }
}
