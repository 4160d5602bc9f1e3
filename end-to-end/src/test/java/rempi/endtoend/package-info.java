/** Tests of the commands in {@code bin/}, on the real MPI library. */
@NullMarked
package rempi.endtoend;

import org.jspecify.annotations.NullMarked;
