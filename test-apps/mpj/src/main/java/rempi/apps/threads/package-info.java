/** Programs whose ranks have several threads. */
@NullMarked
package rempi.apps.threads;

import org.jspecify.annotations.NullMarked;
