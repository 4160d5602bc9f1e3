package rempi.core.settings;

import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Which ranks wait for a debugger, and where.
 *
 * @param ranks includes the rank of the stop; empty means all
 * @param port 0 lets each JVM take a free one
 * @param stop where one rank waits; the others do before their main method
 */
public record Debugging(SortedSet<Integer> ranks, int port, @Nullable EventName stop) {
  private static final int DEFAULT_PORT = 5005;
  private static final int MAX_PORT = 65_535;

  static @Nullable Debugging parse(Given given) {
    String event = given.text(Variable.REMPI_BREAK);
    String text = given.text(Variable.REMPI_DEBUG);
    String port = given.text(Variable.REMPI_DEBUG_PORT);
    if (event == null && text == null) {
      return null;
    }
    EventName stop = event == null ? null : EventName.parse(event);
    SortedSet<Integer> ranks = ranks(text == null ? Variable.ALONE : text, stop);
    if (ranks.size() > 1 || ranks.isEmpty()) {
      if (port != null) {
        throw Variable.REMPI_DEBUG_PORT.bad(
            port, "it with one rank only: several ranks each take a free port, and name it");
      }
      return new Debugging(ranks, 0, stop);
    }
    return new Debugging(
        ranks, (int) given.number(Variable.REMPI_DEBUG_PORT, DEFAULT_PORT, MAX_PORT), stop);
  }

  public boolean includes(int rank) {
    return ranks.isEmpty() || ranks.contains(rank);
  }

  /**
   * The JVM's debugging agent cannot be loaded late, and a launcher cannot tell which JVM will be
   * which rank. So all get it, and it sleeps until a rank throws this exception.
   */
  String jvmFlag() {
    return "-agentlib:jdwp=transport=dt_socket,server=y,quiet=y,address=127.0.0.1:"
        + port
        + ",onthrow=rempi.core.tools.DebuggerStop,launch=true";
  }

  private static SortedSet<Integer> ranks(String text, @Nullable EventName stop) {
    String list = text.strip().toLowerCase(Locale.ROOT);
    SortedSet<Integer> ranks = new TreeSet<>();
    if (list.equals("all")) {
      return ranks;
    }
    if (list.matches("\\d{1,8}(,\\d{1,8})*")) {
      for (String rank : list.split(",", -1)) {
        ranks.add(Integer.parseInt(rank));
      }
    } else if (!list.equals(Variable.ALONE)) {
      throw Variable.REMPI_DEBUG.bad(text, "ranks as in 0,3, or all");
    }
    if (stop != null || ranks.isEmpty()) {
      ranks.add(stop == null ? 0 : stop.rank());
    }
    return ranks;
  }
}
