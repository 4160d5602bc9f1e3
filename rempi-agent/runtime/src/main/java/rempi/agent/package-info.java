/** Start-up, and what the hooks of the JVM lead to. Runs in a private class loader. */
@NullMarked
package rempi.agent;

import org.jspecify.annotations.NullMarked;
