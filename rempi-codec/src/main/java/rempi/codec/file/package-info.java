/** A rank's file: frames, chunks, and how they are written, recovered and read. */
@NullMarked
package rempi.codec.file;

import org.jspecify.annotations.NullMarked;
