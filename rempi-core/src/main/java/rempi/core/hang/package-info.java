/**
 * Proves deadlocks from the ranks' statuses, and explains them. Runs outside the program's calls.
 */
@NullMarked
package rempi.core.hang;

import org.jspecify.annotations.NullMarked;
