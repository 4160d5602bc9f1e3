/** Finds Open MPI's Java bindings and its ranks, and hooks their native methods. */
@NullMarked
package rempi.agent.ompi;

import org.jspecify.annotations.NullMarked;
