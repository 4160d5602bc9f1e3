/** Which message and which request: noted in a recording, forced in a replay. */
@NullMarked
package rempi.core.matching;

import org.jspecify.annotations.NullMarked;
