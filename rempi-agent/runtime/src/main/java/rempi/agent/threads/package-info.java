/** Hooks what the program's threads share. */
@NullMarked
package rempi.agent.threads;

import org.jspecify.annotations.NullMarked;
