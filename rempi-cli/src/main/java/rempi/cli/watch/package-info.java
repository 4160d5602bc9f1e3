/** The commands that tell what a job is doing, and what it does wrong. */
@NullMarked
package rempi.cli.watch;

import org.jspecify.annotations.NullMarked;
