package rempi.agent.values;

import org.jspecify.annotations.Nullable;

/** The JDK's ways to input that no recording holds. */
final class Unrecorded {
  static final String SOCKETS = "sockets";

  private Unrecorded() {}

  /** The source that this method or field leads to, if any. */
  static @Nullable String behind(String owner, String name) {
    return switch (owner) {
      case "java/lang/System", "java/io/FileDescriptor" ->
          name.equals("in") ? "standard input" : null;
      case "java/io/Console", "java/lang/IO" -> name.startsWith("read") ? "standard input" : null;
      case "java/lang/ProcessBuilder" -> name.startsWith("start") ? "subprocesses" : null;
      case "java/lang/Thread" ->
          name.equals("stop") ? "the moment at which Thread.stop struck" : null;
      case "java/lang/Runtime" -> name.equals("exec") ? "subprocesses" : null;
      case "java/net/Socket",
          "java/net/ServerSocket",
          "java/net/DatagramSocket",
          "java/net/MulticastSocket",
          "java/net/http/HttpClient",
          "java/nio/channels/SocketChannel",
          "java/nio/channels/ServerSocketChannel",
          "java/nio/channels/DatagramChannel",
          "java/nio/channels/AsynchronousSocketChannel",
          "java/nio/channels/AsynchronousServerSocketChannel",
          "java/rmi/Naming",
          "java/rmi/registry/LocateRegistry",
          "javax/net/ssl/SSLSocket",
          "javax/net/ssl/SSLServerSocket" ->
          SOCKETS;
      case "java/util/concurrent/locks/StampedLock",
          "java/util/concurrent/Exchanger",
          "java/io/PipedInputStream",
          "java/io/PipedReader" ->
          "the order of threads at a " + owner.substring(owner.lastIndexOf('/') + 1);
      case "java/util/concurrent/locks/AbstractQueuedSynchronizer" ->
          "the order of threads at a synchronizer of the program's own";
      default -> null;
    };
  }
}
