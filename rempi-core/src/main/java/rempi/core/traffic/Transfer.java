package rempi.core.traffic;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/**
 * A send, receive, probe or collective that is under way. A binding keeps one with each request,
 * and may use it again once it is over. Peers are ranks of the world.
 */
public final class Transfer {
  /** As the size of a collective whose members need not agree on one. */
  public static final long VARIES = -1;

  public enum Role {
    SEND,
    RECEIVE,
    PROBE,
    COLLECTIVE
  }

  Role role = Role.SEND;
  int opCode;
  int comm;
  int peer;
  int tag;
  int type;
  long bytes;
  long number;
  long serial;
  boolean isActive;
  String reduction = "";
  @Nullable Team team;
  @Nullable LongSupplier contents;

  boolean isListed;

  /** Its neighbours among the rank's posted receives. */
  @Nullable Transfer earlier;

  @Nullable Transfer later;

  public Role role() {
    return role;
  }

  /** The call that began it. */
  public Op op() {
    return Op.of(opCode);
  }

  /** Names the communicator alike on both ends. The world is 0. */
  public int comm() {
    return comm;
  }

  /** The destination, source or root. {@link Call#ANY} for a wildcard and for no root. */
  public int peer() {
    return peer;
  }

  public int tag() {
    return tag;
  }

  /** An index into {@link Call#TYPES}. */
  public int type() {
    return type;
  }

  /** What is sent, what a receive has room for, or each member's share of a collective. */
  public long bytes() {
    return bytes;
  }

  /**
   * A receive's place among its rank's receives, which is the order that they match in, or a
   * collective's among those of its team. From 1 up.
   */
  public long number() {
    return number;
  }

  /** Tells it from all others of its rank, for an {@link Observer}. */
  public long serial() {
    return serial;
  }

  public boolean isActive() {
    return isActive;
  }

  public String reduction() {
    return reduction;
  }

  /** Who takes part in a collective. */
  public @Nullable Team team() {
    return team;
  }

  /** Checksums the buffer of a non-blocking send, in a run that is checked. */
  public @Nullable LongSupplier contents() {
    return contents;
  }

  /** Call before {@link Traffic#send}, and only if {@link Traffic#isChecked}. */
  public void watch(LongSupplier contents) {
    this.contents = contents;
  }
}
