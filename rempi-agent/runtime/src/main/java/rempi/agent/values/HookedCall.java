package rempi.agent.values;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SWAP;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import rempi.agent.instrument.JdkInstrumenter;
import rempi.core.values.Source;

/** One call of the program's, and the code that takes its place. That code has no branches. */
record HookedCall(
    MethodVisitor code,
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean isInterface,
    int site) {
  private static final String CLOCK = "Ljava/time/Clock;";
  private static final String INSTANT = "Ljava/time/Instant;";
  private static final String GENERATOR = "Ljava/util/random/RandomGenerator;";

  void write(Reading reading) {
    switch (reading) {
      case MILLIS, NANOS -> {
        call(descriptor);
        time(reading == Reading.MILLIS ? Source.MILLIS : Source.NANOS);
      }
      case INSTANT_NOW -> {
        clock("systemUTC", "");
        call(descriptor);
        instant();
      }
      case NOW -> now();
      case CLOCK_INSTANT -> {
        code.visitInsn(DUP);
        call(descriptor);
        instant();
      }
      case CLOCK_MILLIS -> {
        code.visitInsn(DUP);
        call(descriptor);
        hook("millis", "Ljava/time/InstantSource;J", "J");
      }
      case NEW_DATE -> {
        code.visitMethodInsn(INVOKESTATIC, "java/lang/System", "currentTimeMillis", "()J", false);
        time(Source.MILLIS);
        call("(J)V");
      }
      case NEW_CALENDAR -> {
        copyReceiver();
        call(descriptor);
        hook("calendar", "Ljava/util/Calendar;", "V");
      }
      case CALENDAR_INSTANCE -> {
        call(descriptor);
        code.visitInsn(DUP);
        hook("calendar", "Ljava/util/Calendar;", "V");
      }
      case WTIME -> {
        code.visitLdcInsn(site);
        code.visitMethodInsn(INVOKESTATIC, JdkInstrumenter.HOOKS, "atSite", "(I)V", false);
        call(descriptor);
      }
      case NEW_RANDOM -> seeded(Source.RANDOM);
      case NEW_SPLITTABLE_RANDOM -> seeded(Source.SPLITTABLE_RANDOM);
      case GENERATOR -> {
        call(descriptor);
        hook("reseeded", GENERATOR, GENERATOR);
        code.visitTypeInsn(CHECKCAST, Type.getReturnType(descriptor).getInternalName());
      }
      case MATH_RANDOM -> {
        hook("mathRandom", "", "Ljava/util/Random;");
        code.visitMethodInsn(INVOKEVIRTUAL, "java/util/Random", "nextDouble", "()D", false);
      }
      case SHUFFLE -> {
        hook("mathRandom", "", "Ljava/util/Random;");
        call("(Ljava/util/List;Ljava/util/Random;)V");
      }
      case RANDOM_UUID -> hook("randomUuid", "", "Ljava/util/UUID;");
      case OPEN_URL -> {
        code.visitInsn(DUP);
        code.visitMethodInsn(
            INVOKESTATIC, ValueSupport.HOOKS, "opening", "(Ljava/net/URL;)V", false);
        call(descriptor);
      }
    }
  }

  private void now() {
    if (descriptor.startsWith("()")) {
      clock("systemDefaultZone", "");
    } else if (!descriptor.startsWith("(" + CLOCK)) {
      clock("system", "Ljava/time/ZoneId;");
    }
    hook("stopped", CLOCK, CLOCK);
    call("(" + CLOCK + descriptor.substring(descriptor.indexOf(')')));
  }

  private void seeded(Source source) {
    code.visitLdcInsn(source.code());
    hook("seed", "I", "J");
    call("(J)V");
  }

  /** Doubles the object that lies under up to two references. */
  private void copyReceiver() {
    int[] steps =
        switch (Type.getArgumentCount(descriptor)) {
          case 0 -> new int[] {DUP};
          case 1 -> new int[] {SWAP, DUP_X1, SWAP};
          default -> new int[] {DUP2_X1, POP2, DUP_X2, DUP_X2, POP};
        };
    for (int step : steps) {
      code.visitInsn(step);
    }
  }

  private void time(Source source) {
    code.visitLdcInsn(source.code());
    hook("read", "JI", "J");
  }

  private void instant() {
    hook("instant", "Ljava/time/InstantSource;" + INSTANT, INSTANT);
  }

  private void clock(String factory, String parameters) {
    code.visitMethodInsn(
        INVOKESTATIC, "java/time/Clock", factory, "(" + parameters + ")" + CLOCK, false);
  }

  /** Calls a hook with what is on the stack, and the site. */
  private void hook(String hook, String parameters, String result) {
    code.visitLdcInsn(site);
    code.visitMethodInsn(
        INVOKESTATIC, ValueSupport.HOOKS, hook, "(" + parameters + "I)" + result, false);
  }

  /** Calls the program's method, or its overload with this descriptor. */
  private void call(String overload) {
    code.visitMethodInsn(opcode, owner, name, overload, isInterface);
  }
}
