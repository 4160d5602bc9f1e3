/**
 * Subjects for the tools: the three communication patterns of ANACIN-X, whose arguments are the
 * percentage of non-determinism and the number of rounds, and a rare race.
 */
@NullMarked
package rempi.apps.ompi.patterns;

import org.jspecify.annotations.NullMarked;
