/** Says where two recordings first differ. */
@NullMarked
package rempi.cli.diff;

import org.jspecify.annotations.NullMarked;
