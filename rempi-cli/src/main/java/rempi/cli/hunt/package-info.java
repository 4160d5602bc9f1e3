/** Reruns a command with noise until it fails. */
@NullMarked
package rempi.cli.hunt;

import org.jspecify.annotations.NullMarked;
