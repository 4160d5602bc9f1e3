package rempi.codec.file;

import java.util.ArrayList;
import java.util.List;

/**
 * The texts that rows refer to by number, from 1 up: call sites and exceptions. Each is stored as
 * what it adds to the start that it shares with the one before.
 */
final class Texts {
  static final int MAX_LENGTH = 2_000;

  private final List<String> texts = new ArrayList<>();

  /** Adds a text, and writes it to a frame's payload. Its number is {@link #count} afterwards. */
  Payload.Writer add(String text, Payload.Writer payload) {
    String kept = text.substring(0, Math.min(text.length(), MAX_LENGTH));
    String last = get(count());
    int shared = 0;
    while (shared < Math.min(last.length(), kept.length())
        && last.charAt(shared) == kept.charAt(shared)
        && !Character.isSurrogate(kept.charAt(shared))) {
      shared++;
    }
    texts.add(kept);
    return payload.number(shared).text(kept.substring(shared));
  }

  void read(Payload.Reader payload) {
    while (payload.hasMore()) {
      String last = get(count());
      int shared = payload.numberUpTo(Math.min(last.length(), MAX_LENGTH));
      texts.add(last.substring(0, shared) + payload.text());
    }
  }

  /** All the texts in one frame. */
  Frame toFrame() {
    Texts written = new Texts();
    Payload.Writer payload = new Payload.Writer();
    for (String text : texts) {
      written.add(text, payload);
    }
    return new Frame(Frame.TEXT, payload.toBytes());
  }

  int count() {
    return texts.size();
  }

  /** The text with this number, or an empty one. */
  String get(int number) {
    return number >= 1 && number <= count() ? texts.get(number - 1) : "";
  }
}
