package rempi.cli.mpj;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.TreeMap;

/** Collects each niodev rank's two ports during {@code MPI.Init}, then tells all to all. */
final class Rendezvous implements Closeable {
  private static final int POLL_MILLIS = 20;
  private static final int GREETING_MILLIS = 10_000;

  private record Arrival(Socket socket, int writePort, int readPort) {}

  private final int ranks;
  private final ServerSocket server;
  private final Map<Integer, Arrival> arrivals = new TreeMap<>();

  Rendezvous(int ranks) throws IOException {
    this.ranks = ranks;
    server = new ServerSocket(0, ranks, InetAddress.getLoopbackAddress());
    server.setSoTimeout(POLL_MILLIS);
  }

  String host() {
    return server.getInetAddress().getHostAddress();
  }

  int port() {
    return server.getLocalPort();
  }

  boolean isComplete() {
    return arrivals.size() == ranks;
  }

  boolean keepsRanksWaiting() {
    return !arrivals.isEmpty() && !isComplete();
  }

  /** Waits a moment for one more rank, and answers all of them if it was the last. */
  void poll() throws IOException {
    try {
      admit(server.accept());
    } catch (SocketTimeoutException nobodyCame) {
      return;
    }
    if (isComplete()) {
      answer();
      close();
    }
  }

  private void admit(Socket socket) throws IOException {
    try {
      socket.setSoTimeout(GREETING_MILLIS);
      var in = new DataInputStream(socket.getInputStream());
      if (in.readUTF().startsWith("Sending Info")) {
        var arrival = new Arrival(socket, in.readInt(), in.readInt());
        int rank = in.readInt();
        if (rank >= 0 && rank < ranks && arrivals.putIfAbsent(rank, arrival) == null) {
          return;
        }
      }
    } catch (IOException e) {
      System.err.println("mpjrun: a connection broke off during MPI.Init: " + e);
    }
    socket.close();
  }

  private void answer() {
    var table = new StringBuilder("#Peer Information");
    arrivals.forEach(
        (rank, at) ->
            table.append(";" + host() + "@" + at.readPort() + "@" + at.writePort() + "@" + rank));
    for (var entry : arrivals.entrySet()) {
      try {
        new DataOutputStream(entry.getValue().socket().getOutputStream())
            .writeUTF(table.toString());
      } catch (IOException e) {
        System.err.println("mpjrun: lost rank " + entry.getKey() + " during MPI.Init: " + e);
      }
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
    for (Arrival arrival : arrivals.values()) {
      arrival.socket().close();
    }
  }
}
