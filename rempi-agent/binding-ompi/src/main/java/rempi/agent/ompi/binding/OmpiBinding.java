package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;
import rempi.agent.RankThreads;
import rempi.agent.ompi.OmpiBindings;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.hooks.OmpiHooks;

/** Ties the JVM's one rank to Open MPI, from its start to its abort. */
public final class OmpiBinding implements OmpiBindings.Binding {
  private final RankThreads threads;
  private volatile @Nullable OmpiTransport transport;

  public OmpiBinding(RankThreads threads) {
    this.threads = threads;
  }

  @Override
  public OmpiHooks.Caller newCaller(RankThread thread) {
    Caller caller = new Caller(this, thread);
    OmpiTransport started = transport;
    if (started != null) {
      caller.join(started);
    }
    return caller;
  }

  OmpiTransport start(Class<?> mpi) {
    try {
      Library library = new Library(mpi);
      requirePlace(library, library.handle("Comm", "COMM_WORLD"));
      OmpiTransport started = new OmpiTransport(library, threads);
      transport = started;
      threads.rank(0).attach(library.version, started);
      return started;
    } catch (ReflectiveOperationException | LinkageError e) {
      throw refuse("This mpi.jar does not have the classes of Open MPI 4: " + e);
    }
  }

  /** MPI_Abort ends the process without a word to the JVM, as a halt would. */
  void aborting(int status) {
    threads.halting(status);
  }

  Error refuse(String reason) {
    return threads.refuse(reason);
  }

  private void requirePlace(Library library, long world) {
    Rank rank = threads.rank(0);
    int number = library.comms.getRank(world);
    int size = library.comms.getSize(world);
    if (number != rank.number() || size != rank.size()) {
      throw refuse(
          "Open MPI made this process rank "
              + number
              + " of "
              + size
              + ", but it was started as rank "
              + rank.number()
              + " of "
              + rank.size()
              + ". Start it with mpirun, or with srun and the --mpi plugin that this Open MPI was built for.");
    }
  }
}
