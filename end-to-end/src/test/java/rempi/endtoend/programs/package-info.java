/** MPJ programs that exist to try the launcher, and are no use as examples. */
@NullMarked
package rempi.endtoend.programs;

import org.jspecify.annotations.NullMarked;
