package rempi.cli.ompi;

import java.io.File;
import java.util.List;
import java.util.Map;
import rempi.cli.Installation;
import rempi.core.settings.AgentFlags;

/**
 * Carries the agent's flags through mpirun to other hosts, wherever in the user's command or script
 * mpirun is called. Its own ways to pass on a variable exclude each other, so that using one would
 * break the launch lines that use another. srun passes on the whole environment by itself.
 */
public final class ForkAgent {
  private static final String PARAMETER = "OMPI_MCA_orte_fork_agent";

  private ForkAgent() {}

  public static void carry(List<String> flags, Map<String, String> environment) {
    String script = Installation.openMpi().resolve("fork-agent").toString();
    // mpirun would split such a path. Ranks on this host inherit the flags even so.
    if (!script.contains(" ") && new File(script).canExecute()) {
      environment.put("OMPI_REMPI_FLAGS", AgentFlags.carried("", flags));
      environment.merge(PARAMETER, script, (usersOwn, ours) -> ours + " " + usersOwn);
    }
  }
}
