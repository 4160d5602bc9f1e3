/** JMH benchmarks. */
@NullMarked
package rempi.bench.micro;

import org.jspecify.annotations.NullMarked;
