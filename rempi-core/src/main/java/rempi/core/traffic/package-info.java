/**
 * What a rank hands to the MPI library and waits for, in terms that mean the same on every rank.
 * Bindings report it; deadlock proofs, checks and tools read it. None of it is recorded.
 */
@NullMarked
package rempi.core.traffic;

import org.jspecify.annotations.NullMarked;
