/** Hooks the program's sources of randomness and time. */
@NullMarked
package rempi.agent.values;

import org.jspecify.annotations.NullMarked;
