package rempi.core.tools;

/**
 * Wakes the JVM's debugging agent, which then listens, holds the thread until a debugger comes, and
 * shows it this exception with the JVM suspended. {@link rempi.core.settings.Debugging} names this
 * class in a JVM flag.
 */
final class DebuggerStop extends RuntimeException {}
