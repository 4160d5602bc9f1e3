package rempi.core.trail;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import rempi.codec.event.Head;
import rempi.codec.file.RankFileWriter;

/** Stores each text in a rank's file once, when a row first needs it. */
public final class TextNumbers {
  private final RankFileWriter file;
  private final Map<String, Integer> numbers = new HashMap<>();

  /** Read without the lock: a stale 0 only sends the reader to the slow path. */
  private int[] siteNumbers = new int[0];

  public TextNumbers(RankFileWriter file) {
    this.file = file;
  }

  synchronized int of(String text) {
    Integer number = numbers.get(text);
    if (number == null) {
      number = file.text(text);
      numbers.put(text, number);
    }
    return number;
  }

  int ofSite(int site) {
    int[] known = siteNumbers;
    int number = site < known.length ? known[site] : 0;
    if (number == 0 && site != 0) {
      number = storeSite(site);
    }
    return number <= Head.MAX_SITE ? number : 0;
  }

  private synchronized int storeSite(int site) {
    if (site >= siteNumbers.length) {
      siteNumbers = Arrays.copyOf(siteNumbers, 2 * site);
    }
    int number = of(CallSites.name(site));
    siteNumbers[site] = number;
    return number;
  }
}
