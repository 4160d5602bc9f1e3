/** Commands that read a recording. They start nothing and change nothing. */
@NullMarked
package rempi.cli.inspect;

import org.jspecify.annotations.NullMarked;
