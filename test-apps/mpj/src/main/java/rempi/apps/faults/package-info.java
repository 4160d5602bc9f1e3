/** Programs that end badly, or that can be told to differ from run to run. */
@NullMarked
package rempi.apps.faults;

import org.jspecify.annotations.NullMarked;
