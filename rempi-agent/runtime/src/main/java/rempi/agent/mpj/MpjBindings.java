package rempi.agent.mpj;

import java.util.IdentityHashMap;
import rempi.agent.BindingLoader;
import rempi.agent.RankThreads;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.hooks.MpjHooks;

/** Finds the binding for a copy of MPJ, of which a multicore JVM has one per rank. */
public final class MpjBindings implements MpjHooks.Listener {
  /** What a binding offers to code that cannot link to MPJ. */
  public interface Binding {
    Rank rank();

    MpjHooks.Caller newCaller(RankThread thread);
  }

  private static final String PACKAGE = "rempi.agent.mpj.binding";

  private final RankThreads threads;
  private final IdentityHashMap<ClassLoader, Binding> bindings = new IdentityHashMap<>();

  public MpjBindings(RankThreads threads) {
    this.threads = threads;
  }

  @Override
  public MpjHooks.Caller caller(Class<?> library) {
    RankThread thread = threads.current();
    return thread != null && thread.binding() instanceof MpjHooks.Caller caller
        ? caller
        : firstCall(library.getClassLoader());
  }

  private synchronized MpjHooks.Caller firstCall(ClassLoader library) {
    RankThread thread = threads.current();
    Binding binding = bindings.get(library);
    if (binding == null) {
      binding = load(library, thread == null ? threads.rank(0) : thread.rank());
      bindings.put(library, binding);
    }
    if (thread == null) {
      thread = threads.adoptStray(binding.rank());
    }
    MpjHooks.Caller caller = binding.newCaller(thread);
    thread.bind(caller);
    return caller;
  }

  private Binding load(ClassLoader library, Rank rank) {
    try {
      return new BindingLoader(library, PACKAGE)
          .loadClass(PACKAGE + ".MpjBinding")
          .asSubclass(Binding.class)
          .getConstructor(Rank.class, RankThreads.class)
          .newInstance(rank, threads);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw threads.refuse("This MPJ Express does not have the classes of version 0.44: " + e);
    }
  }
}
