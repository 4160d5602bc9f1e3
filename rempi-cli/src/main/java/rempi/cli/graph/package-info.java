/** Traces of replays and what follows from them: causes, differences, graphs and distances. */
@NullMarked
package rempi.cli.graph;

import org.jspecify.annotations.NullMarked;
