package rempi.core.settings;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in a recording, as {@code rempi dump} numbers it. It is typed as {@code
 * RANK[:THREAD]:[COUNTER-]NUMBER}.
 *
 * @param thread does not count for a posted receive, which belongs to the whole rank
 */
public record EventName(int rank, int thread, Counter counter, long number) {
  /** What is counted, each from 1 up. */
  public enum Counter {
    EVENT,
    POSTED,
    VALUE,
    CALL;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static EventName parse(String text) {
    Matcher parts =
        Pattern.compile(
                "(\\d{1,8})(?::(\\d{1,9}))?:(?:(event|posted|value|call)-)?([1-9]\\d{0,17})")
            .matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw Variable.REMPI_BREAK.bad(
          text,
          "RANK:EVENT as in 0:17, RANK:THREAD:EVENT as in 0:2:17, or one of 0:posted-3, 0:value-1 and 0:call-40");
    }
    return new EventName(
        Integer.parseInt(parts.group(1)),
        parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)),
        parts.group(3) == null
            ? Counter.EVENT
            : Counter.valueOf(parts.group(3).toUpperCase(Locale.ROOT)),
        Long.parseLong(parts.group(4)));
  }

  /** As it is typed. */
  public String word() {
    return rank
        + (thread == 0 || counter == Counter.POSTED ? "" : ":" + thread)
        + (counter == Counter.EVENT ? ":" : ":" + counter.word() + "-")
        + number;
  }

  /** As it is shown. */
  @Override
  public String toString() {
    String owner = counter == Counter.POSTED ? "" : " thread " + thread;
    return "rank " + rank + owner + " " + counter.word() + " " + number;
  }
}
