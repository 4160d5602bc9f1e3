/** Seeds and times: noted in a recording, given back in a replay. */
@NullMarked
package rempi.core.values;

import org.jspecify.annotations.NullMarked;
