package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;
import static rempi.endtoend.ompi.MatchingTest.assertSame;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.MpjDaemon;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Jobs over three hosts, which get neither the launcher's variables nor its temporary folder. */
class HostsTest {
  private static final String ALL = "alpha,beta,gamma";

  @TempDir Path folder;

  @Test
  void mpirunWithASharedFolderAndVariablesOfTheUsersOwn() throws Exception {
    try (Cluster cluster = Cluster.start(folder)) {
      Object mpirun = List.of(cluster.mpirun(ALL), "-x", "JAVA_TOOL_OPTIONS=-Djitter=1");
      Outcome recorded =
          run(cluster, 0, "rempi_record", "REMPI_ENCODE=cdc", mpirun, OpenMpi.java("Race", 1));
      assertSame(
          recorded, run(cluster, 0, "rempi_replay", cluster.mpirun(ALL), OpenMpi.java("Race", 2)));
    }
  }

  @Test
  void mpirunWithAFolderOnEachHostAndThenOnOneLaptop() throws Exception {
    try (Cluster cluster = Cluster.start(folder)) {
      Object job = List.of("REMPI_DIR=local/run", cluster.mpirun("alpha,beta,beta,gamma"));
      Outcome recorded = run(cluster, 0, "rempi_record", job, OpenMpi.java("Places", 1));
      assertThat(cluster.rankFiles("gamma", "run")).containsExactly("rank_3.rempi");
      assertThat(recorded.err()).doesNotContain("launcher");
      assertSame(recorded, run(cluster, 0, "rempi_replay", job, OpenMpi.java("Places", 2)));
      assertThat(run(cluster, 90, "rempi", "info", "local/run").err()).contains("beta, gamma");

      cluster.gather("run");
      Outcome onLaptop =
          new Terminal(folder).run("rempi_replay", "REMPI_DIR=run", OpenMpi.job(4, "Places", 3));
      assertSame(recorded, onLaptop.assertStatus(0));
      assertThat(onLaptop.out()).contains("rank 1 is 1 of 2 on beta", "rank 3 is 0 of 1 on gamma");
    }
  }

  @Test
  void troubleOnAHostThatSharesNoFolderReachesTheLauncher() throws Exception {
    try (Cluster cluster = Cluster.start(folder)) {
      Object job = List.of("REMPI_DIR=local/run", cluster.mpirun("beta,gamma,gamma"));
      Outcome recorded = run(cluster, 93, "rempi_record", job, OpenMpi.java("Mishap throw", 1));
      assertThat(recorded.err()).contains("Rank 0 threw java.lang.IllegalStateException: the bug");

      Outcome replayed = run(cluster, 93, "rempi_replay", job, OpenMpi.java("Mishap throw", 2));
      assertThat(replayed.err()).contains("reproduced the recorded run, in which rank 0 threw");
      assertThat(replayed.digestLines()).isNotEmpty().isEqualTo(recorded.digestLines());
      assertThat(run(cluster, 91, "rempi_replay", job, OpenMpi.java("Mishap other-tag", 2)).err())
          .contains("diverged at rank 0", "Mishap.java:");
    }
  }

  @Test
  void mpjsDaemonsWithAFolderOnEachHostAndThenOnOneLaptop() throws Exception {
    try (Cluster cluster = Cluster.start(folder);
        MpjDaemon daemons = MpjDaemon.startOn(folder, cluster.entrances())) {
      Example race = Example.of("Race 50");
      Object job = List.of("REMPI_DIR=local/run", daemons.starter());
      Terminal terminal = daemons.terminal();
      Outcome recorded =
          terminal.run(cluster.frontEnd(), "rempi_record", job, race.on("niodev", 1));
      assertThat(recorded.assertStatus(0).out()).doesNotContain("launcher");
      assertThat(cluster.rankFiles("gamma", "run")).hasSize(1);
      Outcome replayed =
          terminal.run(cluster.frontEnd(), "rempi_replay", job, race.on("niodev", 2));
      assertSame(recorded, replayed.assertStatus(0));

      cluster.gather("run");
      Outcome onLaptop =
          new Terminal(folder).run("rempi_replay", "REMPI_DIR=run", "mpjrun", race.on("niodev", 3));
      assertSame(recorded, onLaptop.assertStatus(0));
    }
  }

  private Outcome run(Cluster cluster, int status, Object... words) throws Exception {
    return new Terminal(folder).run(cluster.frontEnd(), List.of(words)).assertStatus(status);
  }
}
