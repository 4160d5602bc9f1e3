/** A rank, its threads, and the JVM that hosts them. */
@NullMarked
package rempi.core.rank;

import org.jspecify.annotations.NullMarked;
