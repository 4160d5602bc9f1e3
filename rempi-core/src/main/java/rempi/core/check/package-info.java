/**
 * Finds misuse of MPI. Each rank logs its transfers beside its status, and the judge compares them.
 */
@NullMarked
package rempi.core.check;

import org.jspecify.annotations.NullMarked;
