/** Communication patterns on a simulated cluster, for more ranks than one machine can run. */
@NullMarked
package rempi.bench.simulation;

import org.jspecify.annotations.NullMarked;
