/**
 * Translates Open MPI's calls for the core. Works on the library's handles and never links to
 * mpi.jar, so it builds where there is none.
 */
@NullMarked
package rempi.agent.ompi.binding;

import org.jspecify.annotations.NullMarked;
