package rempi.hooks;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * The native methods of Open MPI's Java bindings, by their own names and parameters. The agent
 * generates an implementation that calls them, and the binding has one that stands in for them.
 *
 * <p>The library's classes appear as Object, being out of reach here. A leading {@code self} is the
 * object to call the method on. Any method may throw {@code mpi.MPIException} undeclared.
 */
public final class OmpiNatives {
  public interface Sends {
    void send(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int dest,
        int tag);

    void bSend(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int dest,
        int tag);

    void sSend(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int dest,
        int tag);

    void rSend(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int dest,
        int tag);

    long iSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long ibSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long isSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long irSend(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long sendInit(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long bSendInit(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long sSendInit(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);

    long rSendInit(long comm, @Nullable Buffer buffer, int count, long type, int dest, int tag);
  }

  public interface Receives {
    void recv(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int source,
        int tag,
        long[] status);

    void sendRecv(
        long comm,
        @Nullable Object sent,
        boolean sentDirect,
        int sentOffset,
        int sentCount,
        long sentType,
        int sentBase,
        int dest,
        int sentTag,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int source,
        int tag,
        long[] status);

    void sendRecvReplace(
        long comm,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        int dest,
        int sentTag,
        int source,
        int tag,
        long[] status);

    long iRecv(long comm, @Nullable Buffer buffer, int count, long type, int source, int tag);

    long recvInit(long comm, @Nullable Buffer buffer, int count, long type, int source, int tag);

    void probe(long comm, int source, int tag, long[] status);

    @Nullable Object iProbe(long comm, int source, int tag);

    long mProbe(Object self, int source, int tag, long comm, long[] status);

    @Nullable Object imProbe(Object self, int source, int tag, long comm);

    long mRecv(
        Object self,
        long message,
        @Nullable Object buffer,
        boolean direct,
        int offset,
        int count,
        long type,
        int base,
        long[] status);

    long imRecv(Object self, long message, @Nullable Object buffer, int count, long type);
  }

  /** Those that return a long return the request's new handle; tests leave it in {@code self}. */
  public interface Requests {
    long start(Object self, long request);

    void startAll(long[] requests);

    void cancel(long request);

    long free(long request);

    @Nullable Object getStatus(Object self, long request);

    long waitFor(long request);

    long waitStatus(long request, long[] status);

    boolean test(Object self, long request);

    @Nullable Object testStatus(Object self, long request);

    int waitAny(long[] requests);

    void waitAnyStatus(long[] requests, long[] status);

    int testAny(long[] requests);

    @Nullable Object testAnyStatus(long[] requests);

    void waitAll(long[] requests);

    Object[] waitAllStatus(long[] requests);

    boolean testAll(long[] requests);

    Object @Nullable [] testAllStatus(long[] requests);

    int @Nullable [] waitSome(long[] requests);

    Object @Nullable [] waitSomeStatus(long[] requests);

    int @Nullable [] testSome(long[] requests);

    Object @Nullable [] testSomeStatus(long[] requests);
  }

  /** For the binding's own use. */
  public interface Comms {
    int getRank(long comm);

    int getSize(long comm);

    long dup(long comm);

    long split(long comm, int colour, int key);

    long free(long comm);

    boolean isInter(long comm);

    void barrier(long comm);

    long iBarrier(long comm);

    long getErrhandler(long comm);

    void setErrhandler(long comm, long handler);

    int pack(
        long comm,
        Object from,
        boolean direct,
        int offset,
        int count,
        long type,
        byte[] to,
        int at);

    int unpack(
        long comm,
        byte[] from,
        int at,
        Object to,
        boolean direct,
        int offset,
        int count,
        long type);
  }

  /** For the binding's own use. All in bytes. */
  public interface Types {
    int getSize(long type);

    void getLbExtent(long type, int[] bounds);

    void getTrueLbExtent(long type, int[] bounds);
  }

  private OmpiNatives() {}
}
