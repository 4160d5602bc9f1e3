package rempi.core.check;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToIntFunction;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;
import rempi.core.trail.CallSites;
import rempi.core.trail.Op;

/**
 * One line of a rank's log. Most fields are those of a {@link Transfer}.
 *
 * @param id names a transfer, or what was created, within its rank
 */
record Entry(
    Kind kind,
    int rank,
    int thread,
    long id,
    Op op,
    int comm,
    int peer,
    int tag,
    int type,
    long bytes,
    long team,
    long number,
    String site,
    String text) {
  static final int BYTES = 3 + 6 * Integer.BYTES + 4 * Long.BYTES;

  enum Kind {
    /** Is followed by {@code bytes} of UTF-8, which later entries name by their number. */
    TEXT,
    INIT,
    SEND,
    RECEIVE,
    /** The text is its reduction. */
    COLLECTIVE,
    /** The text lists its members. */
    TEAM,
    COMPLETED,
    CANCELLED,
    ABANDONED,
    BUFFER_CHANGED,
    /** The text says what. */
    CREATED,
    FREED,
    /**
     * The peak heap in {@code bytes}; nanoseconds in MPI in {@code id}, and in all in {@code
     * number}.
     */
    USAGE
  }

  private static final Kind[] KINDS = Kind.values();

  static Entry of(Kind kind, long id, long bytes, long number, String site, String text) {
    return new Entry(kind, 0, 0, id, Op.OTHER, 0, 0, 0, 0, bytes, 0, number, site, text);
  }

  void write(ByteBuffer out, ToIntFunction<String> texts) {
    int siteNumber = texts.applyAsInt(site);
    int textNumber = texts.applyAsInt(text);
    out.clear().put((byte) kind.ordinal()).put((byte) op.code()).put((byte) type);
    out.putInt(thread).putInt(comm).putInt(peer).putInt(tag).putInt(siteNumber).putInt(textNumber);
    out.putLong(id).putLong(bytes).putLong(team).putLong(number);
  }

  static Entry read(ByteBuffer in, int rank, List<String> texts) {
    Kind kind = KINDS[in.get()];
    Op op = Op.of(Byte.toUnsignedInt(in.get()));
    int type = in.get();
    int thread = in.getInt();
    int comm = in.getInt();
    int peer = in.getInt();
    int tag = in.getInt();
    String site = texts.get(in.getInt());
    String text = texts.get(in.getInt());
    return new Entry(
        kind,
        rank,
        thread,
        in.getLong(),
        op,
        comm,
        peer,
        tag,
        type,
        in.getLong(),
        in.getLong(),
        in.getLong(),
        site,
        text);
  }

  /** Whether its type says what its bytes are. Those of a packed or mixed one can be anything. */
  boolean isTyped() {
    return !Call.TYPES.get(type).equals("OTHER") && !isPacked();
  }

  boolean isPacked() {
    return Call.TYPES.get(type).equals("PACKED");
  }

  /** Whether a message can go from one to the other as far as types go. */
  boolean hasTypeOf(Entry other) {
    return type == other.type || !isTyped() || !other.isTyped() || bytes == 0 || other.bytes == 0;
  }

  String data() {
    return isTyped() ? bytes / Call.width(type) + " x " + Call.TYPES.get(type) : bytes + " bytes";
  }

  /** The call with its arguments and its source line. */
  String describe() {
    String arguments =
        switch (kind) {
          case SEND -> data() + ", dest=" + peer + ", tag=" + tag;
          case RECEIVE -> data() + ", " + Call.selector(0, peer, tag);
          default ->
              ((bytes == Transfer.VARIES
                              || op.shape() == Op.Shape.PLAIN
                              || op.shape() == Op.Shape.COMMUNICATOR
                          ? ""
                          : ", " + data())
                      + (text.isEmpty() ? "" : ", op=" + text)
                      + (peer == Call.ANY ? "" : ", root=" + peer))
                  .replaceFirst("^, ", "");
        };
    return op.title() + "(" + arguments + ")" + CallSites.at(site);
  }
}
