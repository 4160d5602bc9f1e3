/**
 * Ordinary MPJ Express programs, one communication shape each. They know nothing of ReMPI. All but
 * {@code PingPong} read no clock and no unseeded generator, so only message order makes them vary.
 */
@NullMarked
package rempi.apps;

import org.jspecify.annotations.NullMarked;
