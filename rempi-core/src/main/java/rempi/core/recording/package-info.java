/** The folder of rank files, as a whole. */
@NullMarked
package rempi.core.recording;

import org.jspecify.annotations.NullMarked;
