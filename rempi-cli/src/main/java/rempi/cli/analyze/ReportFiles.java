package rempi.cli.analyze;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import rempi.core.status.Verdict;

/** Writes a report's numbers, its plots, and the page that holds both. */
final class ReportFiles {
  enum Plot {
    SWEEP,
    SLICES,
    CAUSES,
    TIMELINE;

    String file() {
      return name().toLowerCase(Locale.ROOT) + ".png";
    }
  }

  private ReportFiles() {}

  static void write(Report report, Path out) throws IOException {
    JsonMapper.builder()
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
        .build()
        .writerWithDefaultPrettyPrinter()
        .writeValue(out.resolve("report.json").toFile(), report);
    Map<Plot, byte[]> plots = canDraw() ? draw(report) : Map.of();
    for (Plot plot : Plot.values()) {
      // One of an earlier report would pass for this one's.
      Files.deleteIfExists(out.resolve(plot.file()));
      if (plots.containsKey(plot)) {
        Files.write(out.resolve(plot.file()), plots.get(plot));
      }
    }
    Files.writeString(out.resolve("report.html"), new Page(report, plots).html());
  }

  private static Map<Plot, byte[]> draw(Report report) throws IOException {
    Map<Plot, byte[]> plots = new EnumMap<>(Plot.class);
    if (report.sweep() != null) {
      NavigableMap<Double, double[]> byValue = new TreeMap<>();
      for (Report.Group group : report.groups()) {
        byValue.put(
            requireNonNull(group.value()),
            group.pairs().stream().mapToDouble(Report.Pair::distance).toArray());
      }
      plots.put(
          Plot.SWEEP,
          Violins.png(Wording.correlation(report.sweep()), report.sweep().parameter(), byValue));
    }
    plots.put(Plot.SLICES, slices(report));
    if (!report.rootCauses().isEmpty()) {
      plots.put(Plot.CAUSES, CauseBars.png(report.rootCauses()));
    }
    plots.put(Plot.TIMELINE, TimelinePlot.png(report.timeline()));
    return plots;
  }

  /** Of the group that varies most. */
  private static byte[] slices(Report report) throws IOException {
    Report.Group group =
        report.groups().stream()
            .max(Comparator.comparingDouble(Report.Group::meanDistance))
            .orElseThrow();
    NavigableMap<Double, double[]> bySlice = new TreeMap<>();
    for (int slice = 0; slice < group.slices(); slice++) {
      int index = slice;
      bySlice.put(
          (double) slice,
          group.pairs().stream().mapToDouble(pair -> pair.slices().get(index)).toArray());
    }
    String setting = Wording.setting(report, group);
    return Violins.png(
        "Distance per slice" + (setting.isEmpty() ? "" : ", at " + setting),
        Wording.slices(group),
        bySlice);
  }

  /** A cluster's login node may have no fonts, and the numbers are still worth having. */
  private static boolean canDraw() {
    System.setProperty("java.awt.headless", "true");
    try {
      return Look.font(Font.PLAIN, 12)
              .getStringBounds("0", new FontRenderContext(null, true, true))
              .getWidth()
          > 0;
    } catch (LinkageError | InternalError | RuntimeException e) {
      Verdict.say(
          "This Java cannot draw text, so the report has no plots. It needs fontconfig and a font.");
      return false;
    }
  }
}
