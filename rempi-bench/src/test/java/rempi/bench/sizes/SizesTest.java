package rempi.bench.sizes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;
import rempi.bench.simulation.Pattern;
import rempi.codec.encoding.Encoding;

class SizesTest {
  @ParameterizedTest
  @EnumSource(names = {"RACE", "FARM", "HALO"})
  void racesTakeAtMostHalfOfRempisDeflatedRows(Pattern pattern) {
    Sizes sizes = new Sizes(pattern.simulate(64, 64_000, 1));
    assertThat(sizes.ours(Encoding.CLOCK_DELTA)).isLessThan(sizes.rempiRowsDeflated() / 2);
  }

  @ParameterizedTest
  @EnumSource(names = {"RACE", "FARM", "HALO", "PARTICLES", "TOKEN"})
  void theOrderModelIsWithinATenthOfTheIdeal(Pattern pattern) {
    Sizes sizes = new Sizes(pattern.simulate(16, 48_000, 2));
    assertThat(sizes.receives()).isEqualTo(48_000);
    assertThat(sizes.ours(Encoding.CLOCK_DELTA)).isLessThan(1.1 * sizes.ideal());
  }

  /** In smaller jobs, what the ideal leaves out counts for more: tags, and a second block. */
  @ParameterizedTest
  @EnumSource(names = {"MINI_MCB", "HYPRE"})
  void pollsAndProbesAreWithinATenthOfTheIdealAt64Ranks(Pattern pattern) {
    Sizes sizes = new Sizes(pattern.simulate(64, 403_200, 2));
    assertThat(sizes.receives()).isEqualTo(403_200);
    assertThat(sizes.ours(Encoding.CLOCK_DELTA)).isLessThan(1.1 * sizes.ideal());
  }

  @Test
  void clocksMakeATokenNearlyFree() {
    Sizes sizes = new Sizes(Pattern.TOKEN.simulate(8, 80_000, 3));
    assertThat(sizes.ours(Encoding.ORDER)).isGreaterThan(2.8);
    assertThat(sizes.ours(Encoding.CLOCK_DELTA))
        .isLessThan(Math.min(0.06, sizes.rempiClockDelta()));
  }

  @Test
  void theTableHasALinePerPattern() {
    StringWriter text = new StringWriter();
    CommandLine command = new CommandLine(new SizesCommand()).setOut(new PrintWriter(text));
    assertThat(command.execute("--ranks=4", "--receives=960")).isZero();
    assertThat(text.toString()).hasLineCount(9).contains("| token | 4 | 960 | 512 |");
  }

  @Test
  void aJobOfOneRankIsRefused() {
    StringWriter text = new StringWriter();
    CommandLine command = new CommandLine(new SizesCommand()).setErr(new PrintWriter(text));
    assertThat(command.execute("--ranks=1")).isEqualTo(2);
    assertThat(text.toString()).contains("at least 2 ranks");
  }
}
