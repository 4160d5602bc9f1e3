package rempi.apps.values;

import java.io.IOException;
import java.math.BigInteger;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.util.Random;
import java.util.UUID;

/** Uses the sources that are not recorded by default. With any argument it reads a clock too. */
public final class Secrets {
  private Secrets() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println("UUID = " + UUID.randomUUID());
    Random secure = new SecureRandom();
    byte[] key = new byte[8];
    secure.nextBytes(key);
    System.out.println("key = " + new BigInteger(key));
    System.out.println("number = " + secure.nextInt() + " " + new BigInteger(100, secure));
    System.out.println("input = " + System.in.read());
    System.out.println("child = " + new ProcessBuilder("true").start().waitFor());
    new DatagramSocket(0, InetAddress.getLoopbackAddress()).close();
    if (args.length > 0) {
      System.out.println("time = " + System.nanoTime());
    }
  }
}
