package rempi.cli.races;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;
import rempi.core.recording.RecordingFolder;
import rempi.core.threads.RaceDetector;
import rempi.core.threads.RacyAccesses;

/**
 * The races that a run's ranks have noted.
 *
 * @param ranksByRace each race as a paragraph, with the ranks that had it
 */
record RaceReport(SortedMap<String, List<Integer>> ranksByRace) {
  static RaceReport in(Path recording) throws IOException {
    SortedMap<String, List<Integer>> races = new TreeMap<>();
    for (Path path : RecordingFolder.rankFiles(recording).values()) {
      try (RankFile file = RankSummary.open(path)) {
        for (String race : RaceDetector.among(file.notes())) {
          races.computeIfAbsent(race, unused -> new ArrayList<>()).add(file.header().rank());
        }
      }
    }
    return new RaceReport(races);
  }

  String text() {
    StringBuilder text = new StringBuilder(RacyAccesses.TITLE + ": " + ranksByRace.size() + "\n");
    ranksByRace.forEach((race, ranks) -> text.append("\n" + race + "\n  in ranks " + ranks + "\n"));
    return text.toString();
  }
}
