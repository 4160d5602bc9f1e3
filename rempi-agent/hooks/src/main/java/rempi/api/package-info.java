/** What a program may call. Compile against the agent's jar. */
@NullMarked
package rempi.api;

import org.jspecify.annotations.NullMarked;
