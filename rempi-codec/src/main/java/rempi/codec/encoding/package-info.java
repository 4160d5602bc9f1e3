/** Rows to bytes and back. Touches no file. */
@NullMarked
package rempi.codec.encoding;

import org.jspecify.annotations.NullMarked;
