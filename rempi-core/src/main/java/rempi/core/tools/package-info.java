/** What hunting, tracing and debugging do inside a rank. Sees the program through observers. */
@NullMarked
package rempi.core.tools;

import org.jspecify.annotations.NullMarked;
