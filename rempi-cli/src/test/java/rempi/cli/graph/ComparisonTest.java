package rempi.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.core.tools.Step.Kind;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

class ComparisonTest {
  @TempDir Path dir;
  private Store store;

  @BeforeEach
  void open() {
    store = new Store(dir);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void theRaceIsNamedAndNotWhatLowerRanksMakeOfIt() throws IOException {
    List<Difference> found =
        differences(
            winner -> {
              Script run = race(new Script(4), 3, winner).message(3, winner).at("consequence");
              for (int i = 0; i < 1000; i++) {
                run.message(winner, 0);
              }
              return run;
            });

    assertThat(found).hasSize(1);
    assertThat(found.get(0).kind()).isEqualTo(Difference.Kind.OUTCOME);
    assertThat(found.get(0).cause().site()).isEqualTo("race at 3");
    assertThat(found.get(0).first().source()).isEqualTo(1);
    assertThat(found.get(0).second().source()).isEqualTo(2);
  }

  @Test
  void aReceiveWhoseRivalOnlyTheRaceSentIsAConsequence() throws IOException {
    assertThat(
            sites(
                winner -> {
                  Script run = race(new Script(5), 3, winner).send(4, 0).at("consequence");
                  return winner == 1 ? run.message(3, 0).match(0, 4) : run.match(0, 4);
                }))
        .containsExactly("race at 3");
  }

  @Test
  void independentRacesAreBothNamed() throws IOException {
    assertThat(sites(winner -> race(race(new Script(4), 3, winner), 0, winner)))
        .containsExactlyInAnyOrder("race at 3", "race at 0");
  }

  @Test
  void aBroadcastCarriesADifferenceOnlyFromItsRoot() throws IOException {
    assertThat(
            sites(
                winner ->
                    race(race(new Script(4), 3, winner).collective(Op.BCAST, 3, 4), 0, winner)))
        .containsExactly("race at 3");
    assertThat(
            sites(
                winner ->
                    race(race(new Script(4), 3, winner).collective(Op.BCAST, 1, 4), 0, winner)))
        .containsExactlyInAnyOrder("race at 3", "race at 0");
  }

  @Test
  void aProbeIsBlamedAndNotTheReceiveAfterIt() throws IOException {
    assertThat(
            sites(
                winner ->
                    new Script(3)
                        .send(1, 0)
                        .send(2, 0)
                        .at("probe")
                        .probe(0, winner)
                        .at("receive")
                        .match(0, winner)))
        .containsExactly("probe");
  }

  @Test
  void clocksThatChangeNothingAreNoDifference() throws IOException {
    assertThat(
            sites(winner -> race(new Script(3).at("clock").input(0, Kind.TIME, winner), 0, winner)))
        .containsExactly("race at 0");
    assertThat(sites(time -> race(new Script(3).input(0, Kind.TIME, time), 0, 1))).isEmpty();
  }

  @Test
  void anotherCallIsBlamedOnTheSeedBeforeIt() throws IOException {
    List<Difference> found =
        differences(
            seed ->
                new Script(3)
                    .at("clock")
                    .input(0, Kind.TIME, seed)
                    .at("random")
                    .input(0, Kind.SEED, seed)
                    .at("send")
                    .message(0, seed));

    assertThat(found).extracting(difference -> difference.either().site()).containsExactly("send");
    assertThat(found.get(0).suspects())
        .extracting(input -> input.either().site())
        .containsExactly("random", "clock");
  }

  @Test
  void ranksThatACutRunNeverSawEndAreNoCause() throws IOException {
    assertThat(
            sites(
                winner ->
                    race(new Script(4), 3, winner)
                        .collective(Op.FINALIZE, Call.ANY, winner == 1 ? 4 : 1)))
        .containsExactly("race at 3");
  }

  @Test
  void messagesPairInTheOrderOfPostingNotOfCompletion() throws IOException {
    Trace trace =
        new Script(2).send(0, 1).send(0, 1).complete(1, 0, 2).complete(1, 0, 1).trace(dir, store);
    int sends = trace.steps().firstRow(0);
    int receives = trace.steps().firstRow(1);

    assertThat(trace.partner(receives)).isEqualTo(sends + 1);
    assertThat(trace.partner(receives + 1)).isEqualTo(sends);
    assertThat(trace.time(receives)).isEqualTo(3);
  }

  /** Ranks 1 and 2 race to the receiver. */
  private static Script race(Script run, int receiver, int winner) {
    return run.at("race at " + receiver)
        .message(winner, receiver)
        .message(3 - winner, receiver)
        .at("later");
  }

  private List<Difference> differences(IntFunction<Script> run) throws IOException {
    return new Comparison(run.apply(1).trace(dir, store), run.apply(2).trace(dir, store))
        .firstDifferences();
  }

  private List<String> sites(IntFunction<Script> run) throws IOException {
    return differences(run).stream().map(difference -> difference.cause().site()).toList();
  }
}
