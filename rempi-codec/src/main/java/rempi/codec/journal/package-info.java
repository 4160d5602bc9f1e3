/** Where events wait for the encoder, in memory that outlives the process. Opens no file. */
@NullMarked
package rempi.codec.journal;

import org.jspecify.annotations.NullMarked;
