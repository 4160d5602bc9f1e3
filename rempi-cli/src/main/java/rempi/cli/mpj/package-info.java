/**
 * {@code bin/mpjrun}: starts MPJ Express programs, and exits with their true status. It runs before
 * every job, so it uses the JDK alone.
 */
@NullMarked
package rempi.cli.mpj;

import org.jspecify.annotations.NullMarked;
