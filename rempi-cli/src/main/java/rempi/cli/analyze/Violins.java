package rempi.cli.analyze;

import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Plots the spread of distances at each of several positions, with a line through the medians. */
final class Violins {
  private static final int HEIGHT = 340;
  private static final int LEVELS = 48;

  private Violins() {}

  static byte[] png(String title, String axis, NavigableMap<Double, double[]> samples)
      throws IOException {
    double gap = Double.MAX_VALUE;
    for (double position : samples.keySet()) {
      Double next = samples.higherKey(position);
      gap = next == null ? gap : Math.min(gap, next - position);
    }
    gap = samples.size() == 1 ? 1 : gap;
    NumberAxis across = new NumberAxis(axis);
    across.setRange(samples.firstKey() - 0.6 * gap, samples.lastKey() + 0.6 * gap);
    if (samples.keySet().stream().allMatch(position -> position == Math.rint(position))) {
      across.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
    }
    XYSeries medians = new XYSeries("Median of the pairs of runs");
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
    double top = 1;
    for (Map.Entry<Double, double[]> sample : samples.entrySet()) {
      DescriptiveStatistics statistics = new DescriptiveStatistics(sample.getValue());
      medians.add(sample.getKey().doubleValue(), statistics.getPercentile(50));
      draw(renderer, sample.getKey(), 0.42 * gap, statistics);
      top = Math.max(top, statistics.getMax());
    }
    NumberAxis up = new NumberAxis("Kernel distance");
    up.setRange(-0.04 * top, 1.06 * top);
    JFreeChart chart =
        Look.chart(title, new XYPlot(new XYSeriesCollection(medians), across, up, renderer));
    renderer.setSeriesPaint(0, Look.BLUE);
    renderer.setSeriesShape(0, new Ellipse2D.Double(-3, -3, 6, 6));
    return Look.png(chart, HEIGHT);
  }

  private static void draw(
      XYLineAndShapeRenderer renderer,
      double position,
      double halfWidth,
      DescriptiveStatistics sample) {
    double low = sample.getMin();
    double span = sample.getMax() - low;
    if (span == 0) {
      renderer.addAnnotation(
          new XYLineAnnotation(
              position - halfWidth, low, position + halfWidth, low, new BasicStroke(1), Look.BLUE),
          Layer.BACKGROUND);
      return;
    }
    // A Gaussian density with Silverman's bandwidth, cut off at the extremes.
    double bandwidth =
        1.06 * sample.getStandardDeviation() * Math.pow((double) sample.getN(), -0.2);
    double[] density = new double[LEVELS + 1];
    for (double value : sample.getValues()) {
      for (int level = 0; level <= LEVELS; level++) {
        density[level] +=
            Math.exp(-0.5 * Math.pow((low + span * level / LEVELS - value) / bandwidth, 2));
      }
    }
    double widest = Arrays.stream(density).max().orElseThrow();
    double[] outline = new double[4 * density.length];
    for (int level = 0; level <= LEVELS; level++) {
      int mirrored = outline.length - 2 - 2 * level;
      outline[2 * level] = position - halfWidth * density[level] / widest;
      outline[mirrored] = position + halfWidth * density[level] / widest;
      outline[2 * level + 1] = low + span * level / LEVELS;
      outline[mirrored + 1] = outline[2 * level + 1];
    }
    renderer.addAnnotation(
        new XYPolygonAnnotation(outline, new BasicStroke(0.8f), Look.BLUE, Look.PALE),
        Layer.BACKGROUND);
  }
}
