/** Programs with a planted race that plain reruns hardly ever hit: prey for {@code rempi hunt}. */
@NullMarked
package rempi.apps.rare;

import org.jspecify.annotations.NullMarked;
