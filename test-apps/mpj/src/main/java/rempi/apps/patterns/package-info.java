/**
 * Subjects for {@code rempi analyze}: the three communication patterns of ANACIN-X, and a race
 * among decoys. The patterns' arguments are the percentage of non-determinism and the number of
 * rounds.
 */
@NullMarked
package rempi.apps.patterns;

import org.jspecify.annotations.NullMarked;
