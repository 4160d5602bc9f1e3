/**
 * Small programs that misuse MPI, over the error classes of the MPI Bugs Initiative, and some that
 * do not.
 */
@NullMarked
package rempi.apps.bugs;

import org.jspecify.annotations.NullMarked;
