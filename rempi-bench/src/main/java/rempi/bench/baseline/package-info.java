/** What sizes are compared with. Uses none of the product's code. */
@NullMarked
package rempi.bench.baseline;

import org.jspecify.annotations.NullMarked;
