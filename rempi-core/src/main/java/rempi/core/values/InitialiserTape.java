package rempi.core.values;

import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.trail.ReplayingTrail;

/**
 * The values of a static initialiser in a rank with several threads. Which of them runs it is a
 * race inside the JVM, so its values belong to the class, and are kept as notes.
 */
public final class InitialiserTape implements Tape {
  private static final String NOTE = "initialiser:";

  /** A class's value with this number, from 1 up. */
  public record Entry(String className, long number, Source source, long value) {
    /** The entry that a note holds, or null if the note is about something else. */
    public static @Nullable Entry in(String key, String text) {
      if (!key.startsWith(NOTE)) {
        return null;
      }
      int hash = key.lastIndexOf('#');
      int space = text.indexOf(' ');
      return new Entry(
          key.substring(NOTE.length(), hash),
          Long.parseLong(key.substring(hash + 1)),
          Source.of(Integer.parseInt(text.substring(0, space))),
          Long.parseLong(text.substring(space + 1)));
    }
  }

  private final RankThread thread;
  private final String className;
  private long count;

  InitialiserTape(RankThread thread, String className) {
    this.thread = thread;
    this.className = className;
  }

  @Override
  public long exchange(Source source, int site, long actual) {
    String key = NOTE + className + "#" + ++count;
    if (!(thread.trail() instanceof ReplayingTrail trail)) {
      thread.rank().note(key, source.code() + " " + actual);
      return actual;
    }
    String text = thread.rank().recordedNotes().get(key);
    Entry recorded = text == null ? null : Entry.in(key, text);
    String place = " in the static initialiser of " + className;
    if (recorded == null) {
      throw trail.unrecorded("no more seeds or times" + place, source.title());
    }
    if (recorded.source != source) {
      throw trail.mismatch(recorded.source.title() + place, 0, source.title());
    }
    return recorded.value;
  }
}
