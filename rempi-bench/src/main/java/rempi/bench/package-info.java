/** The benchmark jar's commands. Nothing depends on this module. */
@NullMarked
package rempi.bench;

import org.jspecify.annotations.NullMarked;
