/**
 * Translates MPJ's calls for the core. Links to MPJ, so each rank's class loader gets its own copy.
 */
@NullMarked
package rempi.agent.mpj.binding;

import org.jspecify.annotations.NullMarked;
