/** Lamport clocks and chain ids. Touches nothing else. */
@NullMarked
package rempi.core.clock;

import org.jspecify.annotations.NullMarked;
