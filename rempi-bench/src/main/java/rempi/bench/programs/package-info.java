/** Runs whole programs through bin/, as users do. */
@NullMarked
package rempi.bench.programs;

import org.jspecify.annotations.NullMarked;
