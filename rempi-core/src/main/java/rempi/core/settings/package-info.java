/** What the user chose, parsed once. Touches nothing else. */
@NullMarked
package rempi.core.settings;

import org.jspecify.annotations.NullMarked;
