/** Takes the ranks of a simulated job of any size through the real recorder and replayer. */
@NullMarked
package rempi.bench.scale;

import org.jspecify.annotations.NullMarked;
