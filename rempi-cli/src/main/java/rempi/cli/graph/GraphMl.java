package rempi.cli.graph;

import static rempi.cli.graph.Steps.NONE;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import rempi.core.tools.Step;

/**
 * Writes an event graph for Gephi, igraph or NetworkX. It streams, as no heap need hold the graph.
 */
public final class GraphMl {
  private static final List<String> NUMBERS =
      List.of("rank", "thread", "time", "slice", "peer", "tag");
  private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cntrl}\\x{FFFE}\\x{FFFF}]");

  private final EventGraph graph;
  private final XMLStreamWriter xml;

  private GraphMl(EventGraph graph, XMLStreamWriter xml) {
    this.graph = graph;
    this.xml = xml;
  }

  public static void write(EventGraph graph, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      new GraphMl(graph, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
          .document();
    } catch (XMLStreamException e) {
      throw new IOException(file + " cannot be written: " + e.getMessage(), e);
    }
  }

  private void document() throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeStartElement("graphml");
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    for (String number : NUMBERS) {
      key("node", number, "int");
    }
    key("node", "call", "string");
    key("node", "site", "string");
    key("edge", "kind", "string");
    xml.writeStartElement("graph");
    xml.writeAttribute("edgedefault", "directed");
    for (int vertex = 1; vertex <= graph.vertices; vertex++) {
      node(vertex);
    }
    for (int vertex = 1; vertex <= graph.vertices; vertex++) {
      edge(vertex, graph.after.get(vertex), "program");
      if (graph.trace.steps().get(graph.rows.get(vertex)).kind() == Step.Kind.SEND) {
        edge(vertex, graph.partners.get(vertex), "message");
      }
    }
    xml.writeEndDocument();
    xml.flush();
  }

  private void key(String owner, String name, String type) throws XMLStreamException {
    xml.writeEmptyElement("key");
    xml.writeAttribute("id", name);
    xml.writeAttribute("for", owner);
    xml.writeAttribute("attr.name", name);
    xml.writeAttribute("attr.type", type);
  }

  private void node(int vertex) throws XMLStreamException {
    Steps steps = graph.trace.steps();
    int row = graph.rows.get(vertex);
    int rank = steps.rankOf(row);
    Step step = steps.get(row);
    xml.writeCharacters("\n");
    xml.writeStartElement("node");
    xml.writeAttribute("id", "n" + vertex);
    data("rank", rank);
    data("thread", step.thread());
    data("time", graph.trace.time(row));
    data("slice", graph.slices.get(vertex));
    if (step.kind() == Step.Kind.SEND || step.kind().receives()) {
      data("peer", step.peer());
      data("tag", step.tag());
    }
    data("call", step.op().title());
    data("site", NOT_IN_XML.matcher(steps.site(rank, step)).replaceAll("?"));
    xml.writeEndElement();
  }

  private void edge(int source, int target, String kind) throws XMLStreamException {
    if (target != NONE) {
      xml.writeCharacters("\n");
      xml.writeStartElement("edge");
      xml.writeAttribute("source", "n" + source);
      xml.writeAttribute("target", "n" + target);
      data("kind", kind);
      xml.writeEndElement();
    }
  }

  private void data(String key, Object value) throws XMLStreamException {
    xml.writeStartElement("data");
    xml.writeAttribute("key", key);
    xml.writeCharacters(value.toString());
    xml.writeEndElement();
  }
}
