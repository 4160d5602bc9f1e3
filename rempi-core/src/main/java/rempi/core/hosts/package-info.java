/**
 * Reaches the launcher from hosts that share no folder with it. Uses no socket and no MPI call,
 * only the standard error that mpirun, srun and MPJ's daemons carry home anyway.
 */
@NullMarked
package rempi.core.hosts;

import org.jspecify.annotations.NullMarked;
