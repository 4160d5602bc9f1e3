/**
 * Programs whose results depend on clocks and randomness. Each line of output is a name and a
 * value.
 */
@NullMarked
package rempi.apps.values;

import org.jspecify.annotations.NullMarked;
