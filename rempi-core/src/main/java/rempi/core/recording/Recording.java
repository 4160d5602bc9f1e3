package rempi.core.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import rempi.codec.file.Header;
import rempi.codec.file.RankFile;
import rempi.core.trail.RollingHash;

/**
 * The files of one run: one for every rank, and none of another run.
 *
 * @param hasCode false if a rank on another host could not tell its part of the code
 */
public record Recording(List<RankSummary> ranks, boolean hasCode) {
  public static boolean isAnyIn(Path dir) {
    return !RecordingFolder.rankFiles(dir).isEmpty() || Files.exists(Elsewhere.file(dir));
  }

  /** Throws {@link RecordingException} unless the folder holds just that. */
  public static Recording open(Path dir) {
    SortedMap<Integer, Elsewhere> away = Elsewhere.in(dir);
    if (!away.isEmpty()) {
      throw Elsewhere.notHere(dir, away.values());
    }
    return acrossHosts(dir);
  }

  /** As {@link #open}, but a file may also have stayed on the host of its rank. */
  public static Recording acrossHosts(Path dir) {
    SortedMap<Integer, Path> files = RecordingFolder.rankFiles(dir);
    SortedMap<Integer, Elsewhere> away = Elsewhere.in(dir);
    if (files.isEmpty() && away.isEmpty()) {
      throw new RecordingException(
          "There is no recording in " + dir + ". Make one with rempi_record, or set REMPI_DIR.");
    }
    List<RankSummary> ranks = new ArrayList<>();
    for (Path path : files.values()) {
      try (RankFile file = RankSummary.open(path)) {
        ranks.add(RankSummary.of(file));
      } catch (IOException e) {
        throw RankSummary.unreadable(path, e);
      }
    }
    boolean hasCode = true;
    for (Elsewhere rank : away.values()) {
      ranks.add(rank.summary(dir));
      hasCode &= rank.code().isPresent();
    }
    RankSummary first = ranks.get(0);
    for (RankSummary rank : ranks) {
      Header header = rank.header();
      if (header.run() != first.header().run() || header.size() != first.header().size()) {
        throw new RecordingException(rank.path() + " is of another run than " + first.path() + ".");
      }
      if (!rank.path().equals(RecordingFolder.rankFile(dir, header.rank()))) {
        throw new RecordingException(rank.path() + " is the file of rank " + header.rank() + ".");
      }
    }
    for (int rank = 0; rank < first.header().size(); rank++) {
      if (!files.containsKey(rank) && !away.containsKey(rank)) {
        throw new RecordingException(
            RecordingFolder.rankFile(dir, rank)
                + " is missing: the run had "
                + first.header().size()
                + " ranks.");
      }
    }
    ranks.sort(Comparator.comparingInt(rank -> rank.header().rank()));
    return new Recording(List.copyOf(ranks), hasCode);
  }

  /** Combines the ranks' codes, given in order, into the number that users see. */
  public static long globalCode(long[] rankCodes) {
    long hash = 0;
    for (long code : rankCodes) {
      hash = RollingHash.fold(hash, code);
    }
    return Integer.toUnsignedLong(Long.hashCode(hash));
  }

  public long globalCode() {
    long[] codes = new long[ranks.size()];
    for (int rank = 0; rank < codes.length; rank++) {
      codes[rank] = ranks.get(rank).code();
    }
    return globalCode(codes);
  }

  /** The ranks that ended in this way. */
  public List<RankSummary> ended(Ending.How how) {
    List<RankSummary> found = new ArrayList<>();
    for (RankSummary rank : ranks) {
      if (rank.ending().how() == how) {
        found.add(rank);
      }
    }
    return found;
  }

  /** Whether the run ended in a proven deadlock. */
  public boolean hung() {
    return !ended(Ending.How.HUNG).isEmpty();
  }

  /** Whether the run was ended from outside. A launcher ends the others when a rank exits badly. */
  public boolean wasCutShort() {
    for (RankSummary rank : ended(Ending.How.CUT)) {
      if (exitStatus() == 0 || rank.damage() != null || rank.abandoned()) {
        return true;
      }
    }
    return false;
  }

  /** The first status other than 0 that a rank exited with, or 0. */
  public int exitStatus() {
    for (RankSummary rank : ranks) {
      if (rank.ending().exitStatus() != 0) {
        return rank.ending().exitStatus();
      }
    }
    return 0;
  }
}
