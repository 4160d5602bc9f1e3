/** Finds Open MPI and its {@code mpi.jar}, and speaks to its launchers. */
@NullMarked
package rempi.cli.ompi;

import org.jspecify.annotations.NullMarked;
