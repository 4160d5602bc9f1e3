/** How MPJ Express starts its ranks, and where its classes are hooked. Links to none of them. */
@NullMarked
package rempi.agent.mpj;

import org.jspecify.annotations.NullMarked;
