package rempi.agent.ompi.binding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import rempi.core.rank.Rank;
import rempi.core.settings.Mode;

/**
 * Shows a replay the hosts of its recording, wherever it runs: their names, and which ranks share
 * one. Programs send the names around and choose leaders by them.
 */
final class Geography {
  private static final String NEIGHBOURS_NOTE = "split-type:";

  private final Library library;
  private final Rank rank;
  private final boolean replays;

  Geography(Library library, Rank rank) {
    this.library = library;
    this.rank = rank;
    replays = rank.settings().mode() == Mode.REPLAY;
  }

  /** The library has put the host's name in the array. Returns the length of the one to show. */
  int processorName(int length, byte[] name) {
    byte[] shown = rank.processorName(new String(name, 0, length, ISO_8859_1)).getBytes(ISO_8859_1);
    int kept = Math.min(shown.length, name.length);
    System.arraycopy(shown, 0, name, 0, kept);
    return kept;
  }

  /** The library has split the parent by hardware. Returns the communicator to show. */
  long splitByType(long made, Communicator parent, int key) {
    String note = NEIGHBOURS_NOTE + parent.number + "." + parent.splitsByType++;
    int leader = made == library.nullComm ? library.undefined : library.worldRanks(made, false)[0];
    if (!replays) {
      rank.note(note, Integer.toString(leader));
      return made;
    }
    if (made != library.nullComm) {
      long unused = library.comms.free(made);
    }
    // Only a rank whose recording ends in this very call has no note.
    String recorded = rank.recordedNotes().getOrDefault(note, Integer.toString(leader));
    return library.comms.split(parent.handle, Integer.parseInt(recorded), key);
  }
}
