package rempi.core.threads;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import rempi.core.rank.RankThread;
import rempi.core.settings.Gating;
import rempi.core.trail.RecordingTrail;
import rempi.core.trail.ReplayingTrail;

/** The gates of one rank. */
public final class Gates {
  final Gating method;
  final IdentityTable<Gate> table = new IdentityTable<>(Gate::new);
  final Gate serial = new Gate();
  final Gate mpi = new Gate();

  final Prints prints = new Prints();

  /** In a replay, how many threads wait for their turn on a monitor that they have given back. */
  final AtomicInteger monitorSleepers = new AtomicInteger();

  private final Map<Integer, Progress> replayed = new ConcurrentHashMap<>();

  public Gates(Gating method) {
    this.method = method;
  }

  public Passages passagesOf(RankThread thread) {
    return thread.trail() instanceof RecordingTrail trail
        ? new RecordingPassages(this, thread, trail)
        : new ReplayingPassages(this, thread, (ReplayingTrail) thread.trail());
  }

  /** In a replay, a thread's progress can be waited for before the thread has started. */
  Progress progressOf(int thread) {
    Progress known = replayed.get(thread);
    return known != null ? known : replayed.computeIfAbsent(thread, Progress::new);
  }
}
