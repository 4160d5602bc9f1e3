package rempi.core.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Call;

/** Pairs each send with its receive, which MPI does in the order that each side began them. */
final class MessagePairs {
  private record Channel(int comm, int source, int destination, int tag) {}

  private record Link(int source, int destination) {}

  /** Holds either sends or receives, whichever side's log has been read further. */
  private record Line(Deque<Entry> sends, Deque<Entry> receives) {}

  private record Pair(Entry send, Entry receive) {}

  private static final class Posted {
    final Entry receive;
    @Nullable Entry end;

    Posted(Entry receive) {
      this.receive = receive;
    }
  }

  private static final int MAX_FAULTY_PAIRS = 100_000;

  private final Map<Integer, Map<Channel, Line>> linesByDestination = new TreeMap<>();
  private final Map<Integer, Map<Long, Posted>> posted = new HashMap<>();
  private final Map<Link, Integer> sendingThreads = new HashMap<>();
  private final Map<Link, Integer> receivingThreads = new HashMap<>();
  private final List<Pair> faulty = new ArrayList<>();

  /** Threads may reach the library in another order than the log, so their pairs are not known. */
  private final Set<Link> shared = new HashSet<>();

  void sent(Entry send) {
    Channel channel = new Channel(send.comm(), send.rank(), send.peer(), send.tag());
    noteThread(sendingThreads, channel, send);
    lineOf(channel).sends.add(send);
    pair(channel);
  }

  void posted(Entry receive) {
    postedOn(receive.rank()).put(receive.id(), new Posted(receive));
  }

  /** A transfer has completed or was cancelled. */
  void ended(Entry end) {
    Posted receive = postedOn(end.rank()).get(end.id());
    if (receive != null) {
      receive.end = end;
      Iterator<Posted> oldestFirst = postedOn(end.rank()).values().iterator();
      while (oldestFirst.hasNext()) {
        Posted next = oldestFirst.next();
        if (next.end == null) {
          return;
        }
        oldestFirst.remove();
        match(next);
      }
    }
  }

  /** Whether a posted receive can only get too long a message, which may hang the library. */
  boolean awaitsOverflow() {
    return posted.values().stream()
        .flatMap(receives -> receives.values().stream().limit(1))
        .anyMatch(oldest -> overflowing(oldest.receive) != null);
  }

  /** The job is over. Messages count as lost if their destination would not have received more. */
  void report(Findings findings, IntPredicate isDone) {
    for (Map<Long, Posted> receives : posted.values()) {
      // Which message an unfinished wildcard took is a guess, so it comes after what is known.
      receives.values().stream()
          .filter(each -> each.end != null || isNamed(each.receive))
          .forEach(this::match);
      receives.values().stream()
          .filter(each -> each.end == null && !isNamed(each.receive))
          .forEach(this::guess);
    }
    for (Pair pair : faulty) {
      if (!shared.contains(new Link(pair.send.rank(), pair.receive.rank()))) {
        boolean mistyped = !pair.send.hasTypeOf(pair.receive);
        findings.add(
            mistyped ? Finding.Kind.TYPE_MISMATCH : Finding.Kind.TRUNCATION,
            pair.receive,
            () ->
                (mistyped ? "Type mismatch" : "Truncation: a message is longer than its receive")
                    + ("\n  rank " + pair.send.rank() + ": " + pair.send.describe())
                    + ("\n  rank " + pair.receive.rank() + ": " + pair.receive.describe()));
      }
    }
    for (Map<Channel, Line> lines : linesByDestination.values()) {
      for (Entry send : lines.values().stream().flatMap(line -> line.sends.stream()).toList()) {
        if (isDone.test(send.peer())) {
          findings.add(
              Finding.Kind.MESSAGE_NEVER_RECEIVED,
              send,
              () -> "Message never received\n  rank " + send.rank() + ": " + send.describe());
        }
      }
    }
  }

  private void match(Posted each) {
    Entry envelope = each.end == null ? each.receive : each.end;
    if (envelope.kind() != Entry.Kind.CANCELLED) {
      Channel channel =
          new Channel(envelope.comm(), envelope.peer(), envelope.rank(), envelope.tag());
      noteThread(receivingThreads, channel, each.receive);
      lineOf(channel).receives.add(each.receive);
      pair(channel);
    }
  }

  private void guess(Posted wildcard) {
    Entry tooLong = overflowing(wildcard.receive);
    if (tooLong != null) {
      faulty.add(new Pair(tooLong, wildcard.receive));
    }
    candidates(wildcard.receive)
        .findFirst()
        .ifPresent(
            channel -> {
              lineOf(channel).sends.remove();
              pair(channel);
            });
  }

  /** The oldest message for this receive, if all that it could take are too long. */
  private @Nullable Entry overflowing(Entry receive) {
    return candidates(receive).allMatch(channel -> overflows(oldestOn(channel), receive))
        ? candidates(receive).findFirst().map(this::oldestOn).orElse(null)
        : null;
  }

  private Stream<Channel> candidates(Entry receive) {
    return linesTo(receive.rank()).keySet().stream()
        .filter(
            channel ->
                channel.comm == receive.comm()
                    && (receive.peer() == Call.ANY || receive.peer() == channel.source)
                    && (receive.tag() == Call.ANY || receive.tag() == channel.tag)
                    && !lineOf(channel).sends.isEmpty());
  }

  private Entry oldestOn(Channel channel) {
    return lineOf(channel).sends.element();
  }

  private void pair(Channel channel) {
    Line line = lineOf(channel);
    if (!line.sends.isEmpty() && !line.receives.isEmpty()) {
      Pair pair = new Pair(line.sends.remove(), line.receives.remove());
      boolean fits = pair.send.hasTypeOf(pair.receive) && !overflows(pair.send, pair.receive);
      if (!fits && faulty.size() < MAX_FAULTY_PAIRS) {
        faulty.add(pair);
      }
    }
    if (line.sends.isEmpty() && line.receives.isEmpty()) {
      linesTo(channel.destination).remove(channel);
    }
  }

  private void noteThread(Map<Link, Integer> threads, Channel channel, Entry entry) {
    Link link = new Link(channel.source, channel.destination);
    if (threads.computeIfAbsent(link, key -> entry.thread()) != entry.thread()) {
      shared.add(link);
    }
  }

  private Line lineOf(Channel channel) {
    return linesTo(channel.destination)
        .computeIfAbsent(channel, key -> new Line(new ArrayDeque<>(1), new ArrayDeque<>(1)));
  }

  private Map<Channel, Line> linesTo(int rank) {
    return linesByDestination.computeIfAbsent(rank, key -> new LinkedHashMap<>());
  }

  private Map<Long, Posted> postedOn(int rank) {
    return posted.computeIfAbsent(rank, key -> new LinkedHashMap<>());
  }

  private static boolean isNamed(Entry receive) {
    return receive.peer() != Call.ANY && receive.tag() != Call.ANY;
  }

  private static boolean overflows(Entry send, Entry receive) {
    return receive.bytes() >= 0
        && send.bytes() > receive.bytes()
        && !send.isPacked()
        && !receive.isPacked();
  }
}
