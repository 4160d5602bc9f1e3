/** The cases of {@link rempi.apps.Units}. In most, the other ranks race to reach rank 0. */
@NullMarked
package rempi.apps.units;

import org.jspecify.annotations.NullMarked;
