/**
 * The order in which a rank's threads use what they share. Each shared object has a gate. A
 * recording notes which other thread's passage a passage followed, and a replay waits for that one.
 */
@NullMarked
package rempi.core.threads;

import org.jspecify.annotations.NullMarked;
