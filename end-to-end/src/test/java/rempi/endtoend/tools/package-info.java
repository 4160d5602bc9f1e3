/** The way from a flaky program to the guilty line: hunt, diff, the debugger and analyze. */
@NullMarked
package rempi.endtoend.tools;

import org.jspecify.annotations.NullMarked;
