package rempi.agent.ompi;

import org.jspecify.annotations.Nullable;
import rempi.agent.RankThreads;
import rempi.core.rank.RankThread;
import rempi.hooks.OmpiHooks;

/** Loads the binding when Open MPI is first called, and gives each thread its side of it. */
public final class OmpiBindings implements OmpiHooks.Listener {
  /** What the binding's module offers to this one. */
  public interface Binding {
    OmpiHooks.Caller newCaller(RankThread thread);
  }

  private final RankThreads threads;
  private @Nullable Binding binding;

  public OmpiBindings(RankThreads threads) {
    this.threads = threads;
  }

  @Override
  public OmpiHooks.Caller caller() {
    RankThread thread = threads.current();
    return thread != null && thread.binding() instanceof OmpiHooks.Caller caller
        ? caller
        : firstCall(thread);
  }

  private synchronized OmpiHooks.Caller firstCall(@Nullable RankThread known) {
    if (binding == null) {
      binding = load();
    }
    RankThread thread = known != null ? known : threads.adoptStray(threads.rank(0));
    OmpiHooks.Caller caller = binding.newCaller(thread);
    thread.bind(caller);
    return caller;
  }

  private Binding load() {
    try {
      return Class.forName("rempi.agent.ompi.binding.OmpiBinding")
          .asSubclass(Binding.class)
          .getConstructor(RankThreads.class)
          .newInstance(threads);
    } catch (ReflectiveOperationException e) {
      throw threads.refuse("This agent was built without its binding for Open MPI: " + e);
    }
  }
}
