package rempi.core.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import rempi.core.rank.Rank;
import rempi.core.status.Verdict;
import rempi.core.trail.CallSites;

/** What a rank used that no recording holds, and that may therefore make its replay diverge. */
public final class Suspects {
  /** Followed by the source's name, the key of a note that holds where it was first used. */
  static final String NOTE = "unrecorded:";

  private static final String PROCESSORS = "processors";

  /** What a rank has used in this run. A replay has no file to keep that in. */
  private record Used(Rank rank, Map<String, String> sites) {}

  /** By rank number, because hashing a rank would draw from the program's identity hashes. */
  private static final Map<Integer, Used> USED = new ConcurrentHashMap<>();

  private Suspects() {}

  /**
   * The rank uses a source that is not recorded, such as "one-sided communication". Only the first
   * use costs more than a look-up.
   */
  public static void add(Rank rank, String source) {
    Map<String, String> used = usedBy(rank);
    if (!used.containsKey(source)) {
      String site = programSite();
      if (used.putIfAbsent(source, site) == null) {
        rank.note(NOTE + source, site);
      }
    }
  }

  public static boolean has(Rank rank, String source) {
    return usedBy(rank).containsKey(source);
  }

  /** As {@link #add}, for a use that any rank of this JVM may be behind. */
  public static void addToAll(String source) {
    for (Used used : USED.values()) {
      add(used.rank, source);
    }
  }

  /** The unrecorded sources among a rank's notes, each with the site of its first use. */
  public static SortedMap<String, String> among(Map<String, String> notes) {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Map.Entry<String, String> note : notes.entrySet()) {
      if (note.getKey().startsWith(NOTE)) {
        sources.put(note.getKey().substring(NOTE.length()), note.getValue());
      }
    }
    return sources;
  }

  /** Lines for the end of a divergence report. */
  public static String in(Rank rank) {
    SortedMap<String, String> sources = among(rank.recordedNotes());
    sources.putAll(usedBy(rank));
    StringBuilder lines = new StringBuilder();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      lines.append("\n  Used but not recorded: ").append(source.getKey());
      lines.append(CallSites.at(source.getValue()));
    }
    lines
        .append("\n  Identity hashes may differ too, and with them the order of a HashMap or")
        .append(" HashSet whose keys are enums or have no hashCode method.");
    String processors = rank.recordedNotes().get(PROCESSORS);
    if (processors != null && !processors.equals(processors())) {
      lines.append("\n  The recorded JVM had another number of processors, which sizes pools and");
      lines
          .append(" parallel streams. Add -XX:ActiveProcessorCount=")
          .append(processors)
          .append('.');
    }
    if (!rank.hasOnlyOneThread()) {
      lines.append("\n  The rank has several threads. " + Verdict.RACE_HINT);
    }
    return lines.toString();
  }

  /** The rank is about to have several threads. */
  public static void noteProcessors(Rank rank) {
    rank.note(PROCESSORS, processors());
  }

  private static String processors() {
    return Integer.toString(Runtime.getRuntime().availableProcessors());
  }

  /** Called before any of the rank's program runs. */
  static void watch(Rank rank) {
    USED.put(rank.number(), new Used(rank, new ConcurrentHashMap<>()));
  }

  /** Passes over all of the JDK's modules, whatever their packages are called. */
  private static String programSite() {
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!String.valueOf(frame.getModuleName()).startsWith("java.")) {
        frames.add(frame);
      }
    }
    return CallSites.innermost(frames.toArray(new StackTraceElement[0]));
  }

  private static Map<String, String> usedBy(Rank rank) {
    Used used = USED.get(rank.number());
    if (used == null) {
      watch(rank);
      return usedBy(rank);
    }
    return used.sites;
  }
}
