package rempi.cli.analyze;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Plots two runs above each other: a lane per rank, and an arrow per message. */
final class TimelinePlot {
  private record Series(String name, Color colour, Shape shape, boolean filled) {}

  /** In the order of {@link Timeline.Shape}, and then the mark. */
  private static final List<Series> SERIES =
      List.of(
          new Series("Send", Look.BLUE, new Ellipse2D.Double(-3.5, -3.5, 7, 7), false),
          new Series("Receive", Look.BLUE, new Ellipse2D.Double(-3.5, -3.5, 7, 7), true),
          new Series(
              "Init or collective", Look.GREY, new Rectangle2D.Double(-3.5, -3.5, 7, 7), true),
          new Series("First difference", Look.RED, new Ellipse2D.Double(-9, -9, 18, 18), false));

  private TimelinePlot() {}

  static byte[] png(Timeline timeline) throws IOException {
    NumberAxis time = new NumberAxis("Lamport time");
    int last =
        timeline.runs().stream()
            .flatMap(run -> run.events().stream())
            .mapToInt(event -> event.at().time())
            .max()
            .orElse(timeline.to());
    time.setRange(timeline.from() - 0.7, last + 0.7);
    time.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
    CombinedDomainXYPlot both = new CombinedDomainXYPlot(time);
    both.setGap(14);
    List<XYPlot> plots = timeline.runs().stream().map(run -> plot(timeline.ranks(), run)).toList();
    plots.forEach(both::add);
    JFreeChart chart =
        Look.chart(
            timeline.difference() == null ? "The start of two runs" : "Two runs where they part",
            both);
    for (XYPlot plot : plots) {
      XYItemRenderer renderer = plot.getRenderer();
      for (int series = 0; series < SERIES.size(); series++) {
        renderer.setSeriesPaint(series, SERIES.get(series).colour);
        renderer.setSeriesShape(series, SERIES.get(series).shape);
        renderer.setSeriesOutlineStroke(series, new BasicStroke(1.4f));
      }
    }
    LegendItemCollection legend = plots.get(0).getLegendItems();
    both.setFixedLegendItems(legend);
    return Look.png(chart, 130 + 2 * Math.max(30 * timeline.ranks().size(), 120));
  }

  private static XYPlot plot(List<Integer> ranks, Timeline.Run run) {
    XYSeriesCollection points = new XYSeriesCollection();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    for (Series series : SERIES) {
      renderer.setSeriesShapesFilled(points.getSeriesCount(), series.filled);
      points.addSeries(new XYSeries(series.name));
    }
    for (Timeline.Event event : run.events()) {
      points
          .getSeries(event.shape().ordinal())
          .add(event.at().time(), ranks.indexOf(event.at().rank()));
    }
    if (run.mark() != null) {
      points.getSeries(SERIES.size() - 1).add(run.mark().time(), ranks.indexOf(run.mark().rank()));
    }
    for (Timeline.Message message : run.messages()) {
      renderer.addAnnotation(
          new Arrow(ranks, message), message.marked() ? Layer.FOREGROUND : Layer.BACKGROUND);
    }
    SymbolAxis lanes =
        new SymbolAxis(
            run.name(), ranks.stream().map(rank -> "rank " + rank).toArray(String[]::new));
    lanes.setGridBandsVisible(false);
    lanes.setInverted(true);
    lanes.setRange(-0.6, ranks.size() - 0.4);
    XYPlot plot = new XYPlot(points, null, lanes, renderer);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlineStroke(new BasicStroke(1.5f));
    return plot;
  }

  /** Drawn in pixels, so that its head keeps its shape whatever the scales. */
  private static final class Arrow extends AbstractXYAnnotation {
    private final List<Integer> ranks;
    private final Timeline.Message message;

    Arrow(List<Integer> ranks, Timeline.Message message) {
      this.ranks = ranks;
      this.message = message;
    }

    @Override
    public void draw(
        Graphics2D canvas,
        XYPlot plot,
        Rectangle2D area,
        ValueAxis time,
        ValueAxis lanes,
        int renderer,
        PlotRenderingInfo info) {
      Point2D tail = pixel(message.sent(), plot, area);
      Point2D tip = pixel(message.received(), plot, area);
      Graphics2D pen = (Graphics2D) canvas.create();
      pen.setPaint(message.marked() ? Look.RED : Look.GREY);
      pen.setStroke(new BasicStroke(message.marked() ? 1.8f : 0.8f));
      pen.translate(tip.getX(), tip.getY());
      pen.rotate(Math.atan2(tip.getY() - tail.getY(), tip.getX() - tail.getX()));
      pen.draw(new Line2D.Double(4 - tip.distance(tail), 0, -10, 0));
      Path2D head = new Path2D.Double();
      head.moveTo(-4, 0);
      head.lineTo(-12, -3);
      head.lineTo(-12, 3);
      pen.fill(head);
      pen.dispose();
    }

    private Point2D pixel(Timeline.Point point, XYPlot plot, Rectangle2D area) {
      return new Point2D.Double(
          plot.getDomainAxis().valueToJava2D(point.time(), area, plot.getDomainAxisEdge()),
          plot.getRangeAxis()
              .valueToJava2D(ranks.indexOf(point.rank()), area, plot.getRangeAxisEdge()));
    }
  }
}
