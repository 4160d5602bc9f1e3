/** Ordinary programs for Open MPI. {@code -Djitter=SEED} shakes the order of their messages. */
@NullMarked
package rempi.apps.ompi;

import org.jspecify.annotations.NullMarked;
