package rempi.cli.analyze;

import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import rempi.cli.graph.Slicing;

/** The phrases that the terminal, the page and the plots share. */
final class Wording {
  static final String FINISHED = "finished";

  private Wording() {}

  static String summary(Report report) {
    long failed =
        report.groups().stream()
            .flatMap(group -> group.runs().stream())
            .filter(run -> !run.ending().equals(FINISHED))
            .count();
    String ends = failed == 0 ? "" : " " + failed + " of the runs ended badly.";
    String mean = "Mean distance " + number(report.meanDistance()) + ". ";
    if (report.rootCauses().isEmpty()) {
      return mean + "The runs all exchanged the same messages in the same order." + ends;
    }
    Report.RootCause top = report.rootCauses().get(0);
    return mean
        + percent(top.score())
        + " of the pairs of runs first differ at "
        + site(top)
        + "."
        + ends;
  }

  static String correlation(Report.Correlation sweep) {
    return sweep.pearson() == null
        ? "The distance does not vary"
        : "Pearson " + number(sweep.pearson()) + ", Spearman " + number(sweep.spearman());
  }

  static String site(Report.RootCause cause) {
    return cause.site().isEmpty() ? "an unknown site" : cause.site();
  }

  static String slices(Report.Group group) {
    return group.slicedBy() == Slicing.By.BARRIER
        ? "Slice, between barriers"
        : "Slice of logical time";
  }

  /** As in {@code n = 40}, or empty without a sweep. */
  static String setting(Report report, Report.Group group) {
    return report.sweep() == null || group.value() == null
        ? ""
        : report.sweep().parameter()
            + " = "
            + BigDecimal.valueOf(group.value()).stripTrailingZeros().toPlainString();
  }

  static String number(@Nullable Double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
