/** Measures how runs vary, and writes the report. */
@NullMarked
package rempi.cli.analyze;

import org.jspecify.annotations.NullMarked;
