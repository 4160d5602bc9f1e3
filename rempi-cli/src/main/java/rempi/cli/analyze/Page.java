package rempi.cli.analyze;

import static j2html.TagCreator.body;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.img;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.style;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;

import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rempi.cli.analyze.ReportFiles.Plot;
import rempi.cli.graph.Difference;
import rempi.cli.graph.Moment;
import rempi.core.trail.CallSites;

/** The report as one page that needs no other file and runs no script. j2html escapes all text. */
final class Page {
  private static final int MAX_CAUSES = 20;
  private static final int MAX_STACKS = 3;

  private static final String STYLE =
      """
      body { font: 15px/1.45 system-ui, sans-serif; color: #1c2128; background: #fff;
             max-width: 920px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
      h2 { margin: 1.6em 0 .3em; border-bottom: 1px solid #e3e6ea }
      img { width: 100% }
      code { font-size: 13px }
      table { border-collapse: collapse; width: 100% }
      th, td { text-align: left; vertical-align: top; padding: .3em .8em .3em 0;
               border-bottom: 1px solid #e3e6ea }
      th, td:first-child { white-space: nowrap }
      .lead { font-size: 17px }
      .note { color: #59636e }
      """;

  private final Report report;
  private final Map<Plot, byte[]> plots;

  Page(Report report, Map<Plot, byte[]> plots) {
    this.report = report;
    this.plots = plots;
  }

  String html() {
    return document(
        TagCreator.html(
                head(
                    meta().withCharset("utf-8"),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    meta()
                        .attr("http-equiv", "Content-Security-Policy")
                        .withContent(
                            "default-src 'none'; img-src data:; style-src 'unsafe-inline'"),
                    title("How runs differ"),
                    style(STYLE)),
                body(
                    h1("How runs differ"),
                    p(code(report.command())).withClass("note"),
                    p(Wording.summary(report)).withClass("lead"),
                    causes(),
                    timeline(),
                    distances(),
                    runs()))
            .withLang("en"));
  }

  private DomContent causes() {
    if (report.rootCauses().isEmpty()) {
      return text("");
    }
    return section(
        h2("Root causes"),
        note(
            "A site scores when two runs differ there although all that led to it agreed. One that"
                + " differs but never first follows from another, or races later."),
        plot(Plot.CAUSES, "Bars of the call sites at which runs differ"),
        table(
            tr(th("First"), th("At all"), th("Site and call stacks")),
            each(
                first(report.rootCauses(), MAX_CAUSES),
                cause ->
                    tr(
                        td(Wording.percent(cause.score())),
                        td(Wording.percent(cause.differs())),
                        td(
                            code(Wording.site(cause)),
                            each(first(cause.stacks(), MAX_STACKS), Page::stack))))));
  }

  private static DomContent stack(Report.Stack stack) {
    return div(
            text(stack.call() + ", in " + stack.pairs() + " of the pairs"),
            each(
                stack.frames().stream().skip(1).toList(), frame -> div(code("called by " + frame))))
        .withClass("note");
  }

  private DomContent timeline() {
    Difference difference = report.timeline().difference();
    List<Timeline.Run> runs = report.timeline().runs();
    return section(
        h2("Timeline"),
        plot(Plot.TIMELINE, "The messages of two runs over logical time"),
        difference == null
            ? text("")
            : table(side(runs.get(0), difference.first()), side(runs.get(1), difference.second())));
  }

  private static DomContent side(Timeline.Run run, @Nullable Moment moment) {
    return tr(
        td(run.name()),
        td(
            moment == null
                ? "Did not get this far"
                : moment.place()
                    + ": "
                    + moment.call()
                    + CallSites.at(moment.site())
                    + " "
                    + moment.outcome()));
  }

  private DomContent distances() {
    return section(
        h2("Distances"),
        note(
            "Between the event graphs of each pair of runs, by the Weisfeiler-Lehman kernel with "
                + report.iterations()
                + " iterations and the label '"
                + report.label().name().toLowerCase(Locale.ROOT)
                + "'. Equal runs are at distance 0."),
        plot(Plot.SWEEP, "Violins of the distance against the swept parameter"),
        plot(Plot.SLICES, "Violins of the distance per slice"));
  }

  private DomContent runs() {
    return section(h2("Runs"), each(report.groups(), this::group));
  }

  private DomContent group(Report.Group group) {
    String setting = Wording.setting(report, group);
    return details(
        summary(
            (setting.isEmpty() ? "" : setting + ": ")
                + group.runs().size()
                + " runs, mean distance "
                + Wording.number(group.meanDistance())),
        table(
            tr(th("Run"), th("Events"), th("Recording"), th("Ending")),
            each(
                group.runs(),
                run ->
                    tr(
                        td(run.name()),
                        td(Integer.toString(run.vertices())),
                        td(code(run.recording())),
                        td(run.ending())))));
  }

  private DomContent plot(Plot plot, String description) {
    byte[] png = plots.get(plot);
    return png == null
        ? text("")
        : img()
            .withAlt(description)
            .withSrc("data:image/png;base64," + Base64.getEncoder().encodeToString(png));
  }

  private static DomContent note(String words) {
    return p(words).withClass("note");
  }

  private static <T> List<T> first(List<T> all, int most) {
    return all.subList(0, Math.min(all.size(), most));
  }
}
