/** Runs the user's command with the agent in it, and watches the job. */
@NullMarked
package rempi.cli.launch;

import org.jspecify.annotations.NullMarked;
