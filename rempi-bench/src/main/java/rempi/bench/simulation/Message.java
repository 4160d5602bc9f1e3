package rempi.bench.simulation;

/** A message in flight, with the clock and chain id that the recorder attaches. */
record Message(double arrival, int sender, int destination, long clock, long chain, int payload) {}
