package rempi.agent.ompi.binding;

import java.util.Arrays;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.traffic.Ledger;
import rempi.core.trail.RollingHash;

/** Names a rank's communicators, whose handles differ from run to run. */
final class Communicators {
  /**
   * A shadow is never freed, because a stamp that is still under way would turn up on the next
   * communicator with its context id. So only this many children of each get one, and theirs.
   */
  private static final int SHADOWED_CHILDREN = 8;

  private static final int SHADOWED_GENERATIONS = 2;

  final Communicator world;

  private final Library library;
  private final Ledger ledger;
  private final Long2ObjectHashMap<Communicator> byHandle = new Long2ObjectHashMap<>();
  private int made;

  Communicators(Library library, Rank rank) throws ReflectiveOperationException {
    this.library = library;
    ledger = rank.ledger();
    world = add(library.handle("Comm", "COMM_WORLD"));
    world.peers = library.worldRanks(world.handle, false);
    world.team = ledger.team(0, world.peers);
    // Numbered now, because threads could come to it in any order.
    Communicator unused = of(library.handle("Comm", "COMM_SELF"));
    if (rank.carriesClocks()) {
      addShadow(world);
    }
  }

  /** One that no call of the program has made counts as a child of the world. */
  synchronized Communicator of(long handle) {
    Communicator comm = byHandle.get(handle);
    return comm != null ? comm : made(handle, world, handle);
  }

  /**
   * Takes in a new communicator.
   *
   * @param parent one that all its members make it from
   * @param model one with the same groups, which unlike a non-blocking copy can be asked for them
   */
  synchronized Communicator made(long handle, Communicator parent, long model) {
    Communicator known = byHandle.get(handle);
    if (handle == library.nullComm) {
      return known != null ? known : add(handle);
    }
    Communicator comm = add(handle);
    comm.isInter = library.comms.isInter(model);
    int[] own = library.worldRanks(model, false);
    int[] remote = comm.isInter ? library.worldRanks(model, true) : new int[0];
    int[] members = Arrays.copyOf(own, own.length + remote.length);
    System.arraycopy(remote, 0, members, own.length, remote.length);
    Arrays.sort(members);
    if (Arrays.binarySearch(members, library.undefined) >= 0) {
      ledger.loseCount();
      return comm;
    }
    long kin = parent.id;
    for (int member : members) {
      kin = RollingHash.fold(kin, member);
    }
    comm.id = Long.hashCode(RollingHash.fold(kin, parent.offspring.incrementAndGet(kin))) >>> 1 | 1;
    comm.peers = comm.isInter ? remote : own;
    comm.team = ledger.team(comm.id, members);
    return comm;
  }

  synchronized @Nullable Communicator numbered(int number) {
    for (Communicator comm : byHandle.values()) {
      if (comm.number == number && comm.handle != library.nullComm) {
        return comm;
      }
    }
    return null;
  }

  /** Every member of the parent comes here for every child, so they all decide alike. */
  void inherit(Communicator child, Communicator parent) {
    if (parent.shadow != 0
        && parent.generation < SHADOWED_GENERATIONS
        && parent.children++ < SHADOWED_CHILDREN
        && child.handle != library.nullComm) {
      child.generation = parent.generation + 1;
      addShadow(child);
    }
  }

  /** The library may give its handle to another one. */
  synchronized void forget(Communicator comm) {
    if (comm != world) {
      comm.freed = true;
      byHandle.remove(comm.handle);
      if (comm.team != null) {
        ledger.forget(comm.team);
      }
    }
  }

  private Communicator add(long handle) {
    Communicator comm = new Communicator(handle, made++);
    byHandle.put(handle, comm);
    return comm;
  }

  private void addShadow(Communicator comm) {
    comm.shadow = library.comms.dup(comm.handle);
    library.comms.setErrhandler(comm.shadow, library.errorsReturn);
  }
}
