package rempi.cli.analyze;

import java.io.IOException;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.data.category.DefaultCategoryDataset;

/** Plots the leading root causes. */
final class CauseBars {
  private static final int MAX_SITES = 10;

  private CauseBars() {}

  static byte[] png(List<Report.RootCause> causes) throws IOException {
    DefaultCategoryDataset shares = new DefaultCategoryDataset();
    for (Report.RootCause cause : causes.subList(0, Math.min(causes.size(), MAX_SITES))) {
      // The package would leave no room for the line. The number keeps like names apart.
      String name =
          (shares.getColumnCount() + 1)
              + ". "
              + Wording.site(cause).replaceFirst("^([^.(]+\\.)+(?=[^.(]+\\.[^.(]+\\()", "");
      shares.addValue(cause.score(), "Differs first", name);
      shares.addValue(cause.differs(), "Differs at all", name);
    }
    CategoryAxis sites = new CategoryAxis();
    sites.setMaximumCategoryLabelWidthRatio(0.55f);
    NumberAxis share = new NumberAxis("Pairs of runs");
    share.setRange(0, 1.04);
    share.setNumberFormatOverride(NumberFormat.getPercentInstance(Locale.ROOT));
    BarRenderer bars = new BarRenderer();
    CategoryPlot plot = new CategoryPlot(shares, sites, share, bars);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    JFreeChart chart = Look.chart("Where runs differ", plot);
    bars.setItemMargin(0);
    bars.setSeriesPaint(0, Look.RED);
    bars.setSeriesPaint(1, Look.PALE);
    return Look.png(chart, 115 + 36 * shares.getColumnCount());
  }
}
