package rempi.core.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A copy of a {@link Ledger}.
 *
 * @param posted the non-blocking receives that the program has not seen complete
 * @param largestSend in bytes, collectives included
 */
public record Accounts(
    List<Tally> sent,
    List<Tally> received,
    List<Pending> posted,
    List<Progress> teams,
    long largestSend) {
  /** How many collectives the rank has begun in a team, and which the latest were. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Progress(long team, long collectives, long[] signatures) {
    /** Whether both have begun this collective and still know that they differ in it. */
    public boolean differsFrom(Progress other, long number) {
      int slot = (int) (number % Team.REMEMBERED);
      return remembers(number)
          && other.remembers(number)
          && signatures[slot] != other.signatures[slot];
    }

    private boolean remembers(long number) {
      return number <= collectives && collectives - number < Team.REMEMBERED;
    }
  }

  public void write(DataOutput out) throws IOException {
    for (List<Tally> tallies : List.of(sent, received)) {
      out.writeInt(tallies.size());
      for (Tally tally : tallies) {
        out.writeLong(tally.key());
        out.writeLong(tally.sums());
      }
    }
    Pending.write(posted, out);
    out.writeLong(largestSend);
    out.writeInt(teams.size());
    for (Progress progress : teams) {
      out.writeLong(progress.team);
      out.writeLong(progress.collectives);
      for (long signature : progress.signatures) {
        out.writeLong(signature);
      }
    }
  }

  public static Accounts read(DataInput in) throws IOException {
    Accounts accounts =
        new Accounts(
            readTallies(in), readTallies(in), Pending.read(in), new ArrayList<>(), in.readLong());
    for (int left = in.readInt(); left > 0; left--) {
      Progress progress = new Progress(in.readLong(), in.readLong(), new long[Team.REMEMBERED]);
      for (int slot = 0; slot < Team.REMEMBERED; slot++) {
        progress.signatures[slot] = in.readLong();
      }
      accounts.teams.add(progress);
    }
    return accounts;
  }

  private static List<Tally> readTallies(DataInput in) throws IOException {
    List<Tally> tallies = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      tallies.add(new Tally(in.readLong(), in.readLong()));
    }
    return tallies;
  }
}
