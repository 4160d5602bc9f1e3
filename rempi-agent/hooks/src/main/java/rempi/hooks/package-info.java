/**
 * The only classes on the boot class path, and so the only ones that rewritten code can call. They
 * hold no logic.
 */
@NullMarked
package rempi.hooks;

import org.jspecify.annotations.NullMarked;
