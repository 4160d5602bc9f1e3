/** Runs a command under the race detector, and writes the report that recordings read. */
@NullMarked
package rempi.cli.races;

import org.jspecify.annotations.NullMarked;
