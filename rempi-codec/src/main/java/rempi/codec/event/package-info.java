/** Events as rows of numbers. Depends on nothing. */
@NullMarked
package rempi.codec.event;

import org.jspecify.annotations.NullMarked;
