package rempi.bench.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The simulated programs. */
public enum Pattern {
  RACE,
  FARM,
  HALO,
  PARTICLES,
  TOKEN,
  MINI_MCB,
  HYPRE;

  /**
   * Runs a job with about that many wildcard receives, and lists them for each rank that has any.
   */
  public List<List<Receive>> simulate(int worldSize, int receives, long seed) {
    Random random = new Random(seed);
    Network network = new Network(random);
    List<Rank> ranks =
        IntStream.range(0, worldSize)
            .mapToObj(id -> new Rank(id, worldSize, network, random))
            .toList();
    List<Hypre> barrier = new ArrayList<>();
    List<Program> programs = ranks.stream().map(rank -> program(rank, receives, barrier)).toList();
    programs.forEach(Program::start);
    for (Message message = network.next(); message != null; message = network.next()) {
      programs.get(message.destination()).handle(message);
    }
    return ranks.stream().map(rank -> rank.receives).filter(list -> !list.isEmpty()).toList();
  }

  private Program program(Rank rank, int receives, List<Hypre> barrier) {
    return switch (this) {
      case RACE -> new Race(rank, receives);
      case FARM -> new Farm(rank, receives);
      case HALO -> new Halo(rank, receives);
      case PARTICLES -> new Particles(rank, receives);
      case TOKEN -> new Token(rank, receives);
      case MINI_MCB -> new MiniMcb(rank, receives);
      case HYPRE -> new Hypre(rank, receives, barrier);
    };
  }
}
