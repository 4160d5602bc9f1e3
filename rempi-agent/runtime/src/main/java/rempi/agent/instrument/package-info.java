/** Rewrites classes to call the hooks. Loads none of the classes that it rewrites. */
@NullMarked
package rempi.agent.instrument;

import org.jspecify.annotations.NullMarked;
