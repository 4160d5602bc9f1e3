package rempi.core.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import rempi.core.traffic.Transfer.Role;

/**
 * A {@link Transfer} that is under way, as a status tells it.
 *
 * @param number for a send, how many of its tally's messages there were with it
 */
public record Pending(
    Role role, int comm, int peer, int tag, long number, long team, List<Integer> members) {
  static Pending of(Transfer transfer) {
    Team team = transfer.role == Role.COLLECTIVE ? transfer.team : null;
    List<Integer> members = new ArrayList<>();
    for (int member : team == null ? new int[0] : team.members) {
      members.add(member);
    }
    return new Pending(
        transfer.role,
        transfer.comm,
        transfer.peer,
        transfer.tag,
        transfer.number,
        team == null ? 0 : team.id,
        members);
  }

  public boolean receives() {
    return role == Role.RECEIVE || role == Role.PROBE;
  }

  public static void write(List<Pending> all, DataOutput out) throws IOException {
    out.writeInt(all.size());
    for (Pending pending : all) {
      out.writeByte(pending.role.ordinal());
      out.writeInt(pending.comm);
      out.writeInt(pending.peer);
      out.writeInt(pending.tag);

      out.writeLong(pending.number);
      out.writeLong(pending.team);
      out.writeInt(pending.members.size());
      for (int member : pending.members) {
        out.writeInt(member);
      }
    }
  }

  public static List<Pending> read(DataInput in) throws IOException {
    List<Pending> all = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      all.add(
          new Pending(
              Role.values()[in.readByte()],
              in.readInt(),
              in.readInt(),
              in.readInt(),
              in.readLong(),
              in.readLong(),
              readMembers(in)));
    }
    return all;
  }

  private static List<Integer> readMembers(DataInput in) throws IOException {
    List<Integer> members = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      members.add(in.readInt());
    }
    return members;
  }
}
