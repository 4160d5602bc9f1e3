/** Runs commands as a user would, and leaves no process behind. */
@NullMarked
package rempi.endtoend.harness;

import org.jspecify.annotations.NullMarked;
