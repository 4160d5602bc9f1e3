package rempi.agent.ompi.binding;

import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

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
  private final Long2ObjectHashMap<Communicator> byHandle = new Long2ObjectHashMap<>();
  private int made;

  Communicators(Library library, boolean carriesClocks) throws ReflectiveOperationException {
    this.library = library;
    world = of(library.handle("Comm", "COMM_WORLD"));
    Communicator unused = of(library.handle("Comm", "COMM_SELF"));
    if (carriesClocks) {
      addShadow(world);
    }
  }

  synchronized Communicator of(long handle) {
    Communicator comm = byHandle.get(handle);
    if (comm == null) {
      comm = new Communicator(handle, made++);
      byHandle.put(handle, comm);
    }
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
    }
  }

  private void addShadow(Communicator comm) {
    comm.shadow = library.comms.dup(comm.handle);
    library.comms.setErrhandler(comm.shadow, library.errorsReturn);
  }
}
