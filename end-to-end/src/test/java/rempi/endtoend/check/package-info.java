/** Deadlocks, dead ranks and misuse of MPI, on both libraries. */
package rempi.endtoend.check;
