/** The table of record sizes. */
@NullMarked
package rempi.bench.sizes;

import org.jspecify.annotations.NullMarked;
