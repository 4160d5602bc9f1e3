package rempi.core.recording;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import rempi.codec.encoding.Encoding;
import rempi.codec.file.Header;

/**
 * What the launcher has heard of a rank whose file is on another host's own disk. It is enough to
 * judge the run, and a replay with the ranks on the same hosts.
 *
 * @param code empty unless the rank lived to finish its file
 */
public record Elsewhere(
    long run, int rank, int size, String host, OptionalLong code, Ending ending) {
  private static final String UNKNOWN = "?";

  /** One line each. A later line for a rank replaces the earlier ones. */
  static Path file(Path dir) {
    return dir.resolve("rempi.elsewhere");
  }

  /** The ranks that have reported and have no file here. */
  static SortedMap<Integer, Elsewhere> in(Path dir) {
    SortedMap<Integer, Elsewhere> ranks = new TreeMap<>();
    try {
      for (String line :
          Files.exists(file(dir)) ? Files.readAllLines(file(dir)) : List.<String>of()) {
        Elsewhere rank = parse(line);
        ranks.put(rank.rank, rank);
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw RankSummary.unreadable(file(dir), e);
    }
    ranks.keySet().removeAll(RecordingFolder.rankFiles(dir).keySet());
    return ranks;
  }

  static RecordingException notHere(Path dir, Collection<Elsewhere> ranks) {
    SortedSet<String> hosts = new TreeSet<>();
    ranks.forEach(rank -> hosts.add(rank.host));
    return new RecordingException(
        "Part of the recording is on other hosts. Copy rank_*.rempi into "
            + dir
            + " from "
            + String.join(", ", hosts)
            + ".");
  }

  /** Does nothing if the folder turns out to be shared. */
  public void addTo(Path dir) throws IOException {
    if (Files.exists(RecordingFolder.rankFile(dir, rank))) {
      return;
    }
    String line =
        String.join(
            " ",
            Long.toString(run),
            Integer.toString(rank),
            Integer.toString(size),
            host,
            code.isPresent() ? Long.toString(code.getAsLong()) : UNKNOWN,
            ending.toNote().replaceAll("\\R", " "));
    Files.write(file(dir), List.of(line), CREATE, APPEND);
  }

  /** Only the rank's place, ending and code are true. The rest is in its file. */
  RankSummary summary(Path dir) {
    Header place = new Header(run, rank, size, Encoding.ROWS, false, List.of());
    return new RankSummary(
        RecordingFolder.rankFile(dir, rank), place, ending, 0, 0, code.orElse(0), "", null, false);
  }

  private static Elsewhere parse(String line) {
    String[] words = line.split(" ", 6);
    return new Elsewhere(
        Long.parseLong(words[0]),
        Integer.parseInt(words[1]),
        Integer.parseInt(words[2]),
        words[3],
        words[4].equals(UNKNOWN) ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(words[4])),
        Ending.parse(words[5]));
  }
}
