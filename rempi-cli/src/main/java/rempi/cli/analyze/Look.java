package rempi.cli.analyze;

import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.StandardChartTheme;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.renderer.category.StandardBarPainter;

/** What all plots look like. */
final class Look {
  static final Color BLUE = new Color(0x2563a8);
  static final Color PALE = new Color(0xb9d2ec);
  static final Color RED = new Color(0xd1361f);
  static final Color GREY = new Color(0x8a929c);
  static final Color GRID = new Color(0xe3e6ea);

  private static final int WIDTH = 920;

  /** Pixels per point, for sharp text on dense screens. */
  private static final int DENSITY = 2;

  private Look() {}

  static Font font(int style, int size) {
    return new Font(Font.SANS_SERIF, style, size);
  }

  /** Resets the colours of series, so set those afterwards. */
  static JFreeChart chart(String title, Plot plot) {
    StandardChartTheme theme = new StandardChartTheme("rempi");
    theme.setExtraLargeFont(font(Font.BOLD, 14));
    theme.setLargeFont(font(Font.PLAIN, 13));
    theme.setRegularFont(font(Font.PLAIN, 12));
    theme.setPlotBackgroundPaint(Color.WHITE);
    theme.setPlotOutlinePaint(GRID);
    theme.setDomainGridlinePaint(GRID);
    theme.setRangeGridlinePaint(GRID);
    theme.setBarPainter(new StandardBarPainter());
    JFreeChart chart = new JFreeChart(title, null, plot, true);
    theme.apply(chart);
    return chart;
  }

  static byte[] png(JFreeChart chart, int height) throws IOException {
    BufferedImage image =
        chart.createBufferedImage(DENSITY * WIDTH, DENSITY * height, WIDTH, height, null);
    return ChartUtils.encodeAsPNG(image, false, 6);
  }
}
