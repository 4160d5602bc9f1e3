/** A thread's way through its calls: positions, rolling hashes, and the checks on them. */
@NullMarked
package rempi.core.trail;

import org.jspecify.annotations.NullMarked;
