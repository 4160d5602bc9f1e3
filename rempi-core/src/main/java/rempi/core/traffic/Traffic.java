package rempi.core.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.traffic.Transfer.Role;
import rempi.core.trail.Call;
import rempi.core.trail.Op;
import rempi.core.trail.Trail;

/**
 * Where a binding reports one thread's transfers: the program's own, as it asked for them, and not
 * those that the library makes for a collective. Call it outside any gate, and before the library.
 */
public final class Traffic {

  /** For a send that the current call blocks on, which needs no {@link #await}. */
  public final Transfer blockingSend = new Transfer();

  /** As {@link #blockingSend}. A call has at most one of each at a time. */
  public final Transfer blockingReceive = new Transfer();

  private final Rank rank;
  private final Ledger ledger;
  private final Trail trail;

  private final Transfer probe = new Transfer();

  /** Null in nearly every run, which then pays one test for it. */
  private @Nullable Observer observer;

  private @Nullable Transfer[] awaited = new Transfer[2];
  private int awaitedCount;
  private boolean awaitsUnknown;

  public Traffic(Rank rank, Trail trail) {
    this.rank = rank;
    this.trail = trail;
    ledger = rank.ledger();
  }

  public void observeBy(List<Observer> all) {
    observer = all.isEmpty() ? null : all.size() == 1 ? all.get(0) : new Audience(all);
  }

  /** Whether it is worth the time to say what only a check needs. */
  public boolean isChecked() {
    return rank.settings().checks().inspects();
  }

  public void send(Transfer transfer, int comm, int destination, int tag, int type, long bytes) {
    start(Role.SEND, describe(transfer, Role.SEND, comm, destination, tag, type, bytes));
  }

  /** Source and tag may be {@link Call#ANY}. A matched probe's hit counts as a receive too. */
  public void receive(Transfer transfer, int comm, int source, int tag, int type, long room) {
    start(Role.RECEIVE, describe(transfer, Role.RECEIVE, comm, source, tag, type, room));
  }

  /** The current call is a probe that blocks. */
  public Transfer awaitProbe(int comm, int source, int tag) {
    await(describe(probe, Role.PROBE, comm, source, tag, 0, 0));
    return probe;
  }

  /**
   * The current call is a collective, such as one that makes a communicator, or the world's last.
   *
   * @param root a rank of the world, or {@link Call#ANY}
   * @param reduction as in {@code SUM}, or empty
   * @param bytes each member's share, or {@link Transfer#VARIES}
   */
  public void join(Transfer transfer, Team team, int root, String reduction, int type, long bytes) {
    transfer.team = team;
    transfer.reduction = reduction;
    start(Role.COLLECTIVE, describe(transfer, Role.COLLECTIVE, team.comm, root, 0, type, bytes));
  }

  /**
   * The current call blocks until this is over. Waitany and Waitsome need only one of those that
   * they name, and any other call all. A call that names none is never taken for stuck.
   */
  public void await(Transfer transfer) {
    if (transfer.isActive) {
      if (awaitedCount == awaited.length) {
        awaited = Arrays.copyOf(awaited, 2 * awaitedCount);
      }
      // A loop comes with the same object each time, and so spares the collector's barrier.
      if (awaited[awaitedCount] != transfer) {
        awaited[awaitedCount] = transfer;
      }
      awaitedCount++;
    }
  }

  /** The current call also waits for a request that has no transfer. */
  public void awaitUnknown() {
    awaitsUnknown = true;
  }

  /** A receive has taken a message, even if it throws. */
  public void received(Transfer transfer, int source, int tag) {
    transfer.peer = source;
    transfer.tag = tag;
    complete(transfer);
  }

  /** A send or a collective is over. Nothing happens if it was so before. */
  public void complete(Transfer transfer) {
    if (end(transfer, true) && observer != null) {
      observer.completed(transfer);
      transfer.contents = null;
    }
  }

  /** No message went or came: it was cancelled, or the library refused it. */
  public void cancel(Transfer transfer) {
    if (end(transfer, false)) {
      dropped(transfer, true);
    }
  }

  /** The program has freed the request. A receive stays posted, so its object is not used again. */
  public void abandon(Transfer transfer) {
    if (transfer.isActive) {
      dropped(transfer, false);
    }
  }

  public void created(String what, long handle) {
    if (observer != null) {
      observer.created(what, handle);
    }
  }

  public void freed(long handle) {
    if (observer != null) {
      observer.freed(handle);
    }
  }

  public void entered() {
    if (observer != null) {
      observer.entered();
    }
  }

  public void left() {
    awaitedCount = 0;
    awaitsUnknown = false;
    if (observer != null) {
      observer.left();
    }
  }

  public void threadEnded() {
    if (observer != null) {
      observer.threadEnded();
    }
  }

  /** For any thread. It holds only if this one stood still meanwhile. Empty means not known. */
  public List<Pending> awaited() {
    List<Pending> pending = new ArrayList<>();
    if (!awaitsUnknown || !needsOnlyOne(trail.op())) {
      List<@Nullable Transfer> all =
          new ArrayList<>(Arrays.asList(Arrays.copyOf(awaited, awaitedCount)));
      for (Transfer blocking : List.of(blockingSend, blockingReceive)) {
        // One that the library threw out of is still active in later calls.
        all.add(blocking.opCode == trail.opCode() ? blocking : null);
      }
      for (Transfer transfer : all) {
        if (transfer != null && transfer.isActive) {
          pending.add(Pending.of(transfer));
        }
      }
    }
    return pending;
  }

  public static boolean needsOnlyOne(Op op) {
    return op == Op.WAITANY || op == Op.WAITSOME;
  }

  private Transfer describe(
      Transfer transfer, Role role, int comm, int peer, int tag, int type, long bytes) {
    // One that the library threw out of was never ended.
    cancel(transfer);
    if (transfer.role != role) {
      transfer.role = role;
    }
    transfer.opCode = trail.opCode();
    transfer.comm = comm;
    transfer.peer = peer;
    transfer.tag = tag;
    transfer.type = type;
    transfer.bytes = bytes;
    transfer.isActive = true;
    return transfer;
  }

  private void start(Role role, Transfer transfer) {
    if (rank.hasOnlyOneThread()) {
      ledger.start(role, transfer);
    } else {
      synchronized (ledger) {
        ledger.start(role, transfer);
      }
    }
    if (observer != null) {
      transfer.serial = ledger.nextSerial();
      observer.starting(transfer);
    }
  }

  private boolean end(Transfer transfer, boolean happened) {
    if (!transfer.isActive || transfer.role == Role.PROBE) {
      return false;
    }
    transfer.isActive = false;
    if (rank.hasOnlyOneThread()) {
      ledger.end(transfer, happened);
    } else {
      synchronized (ledger) {
        ledger.end(transfer, happened);
      }
    }
    return true;
  }

  private void dropped(Transfer transfer, boolean cancelled) {
    if (observer != null) {
      observer.dropped(transfer, cancelled);
      transfer.contents = null;
    }
  }
}
