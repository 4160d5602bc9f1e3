/** End-to-end tests on Open MPI, and across hosts. */
@NullMarked
package rempi.endtoend.ompi;

import org.jspecify.annotations.NullMarked;
