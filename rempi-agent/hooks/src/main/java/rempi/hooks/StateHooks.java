package rempi.hooks;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Connects {@code rempi.api.Ranks} to the agent. */
public final class StateHooks {
  /** The names of the ranks' states. */
  @SuppressWarnings("NonFinalStaticField")
  public static @Nullable Supplier<List<String>> states;

  private StateHooks() {}
}
