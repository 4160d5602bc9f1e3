/** What ranks tell about themselves through files, and the verdict that follows. No sockets. */
@NullMarked
package rempi.core.status;

import org.jspecify.annotations.NullMarked;
