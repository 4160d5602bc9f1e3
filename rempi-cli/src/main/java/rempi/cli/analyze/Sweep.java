package rempi.cli.analyze;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.UsageException;

/** A number that takes the place of {@code {name}} in the command. Its values rise. */
record Sweep(String name, List<BigDecimal> values) {
  private static final int MAX_VALUES = 200;
  private static final String NUMBER = "-?\\d{1,18}(\\.\\d{1,18})?";

  static Sweep parse(String text) {
    String[] parts = text.split("=", 2);
    if (parts.length == 2 && parts[0].matches("\\w+")) {
      TreeSet<BigDecimal> values = new TreeSet<>(values(parts[1]));
      if (values.size() >= 2 && values.size() <= MAX_VALUES) {
        return new Sweep(parts[0], List.copyOf(values));
      }
    }
    throw new UsageException(
        "--sweep cannot be '"
            + text
            + "'. Use NAME=0,20,50 or NAME=FIRST:LAST:STEP, with 2 to "
            + MAX_VALUES
            + " numbers.");
  }

  Invocation apply(Invocation invocation, BigDecimal value) {
    String hole = "{" + name + "}";
    String number = value.toPlainString();
    Map<String, String> environment = new TreeMap<>(invocation.environment());
    environment.replaceAll((variable, text) -> text.replace(hole, number));
    List<String> command =
        invocation.command().stream().map(word -> word.replace(hole, number)).toList();
    if (command.equals(invocation.command()) && environment.equals(invocation.environment())) {
      throw new UsageException("Put " + hole + " in the command, where the swept number belongs.");
    }
    return new Invocation(invocation.given(), environment, command);
  }

  private static List<BigDecimal> values(String text) {
    List<BigDecimal> values = new ArrayList<>();
    if (text.matches(NUMBER + "(," + NUMBER + ")*")) {
      for (String number : text.split(",", -1)) {
        values.add(new BigDecimal(number));
      }
    } else if (text.matches(NUMBER + ":" + NUMBER + ":" + NUMBER)) {
      String[] range = text.split(":", -1);
      BigDecimal step = new BigDecimal(range[2]);
      for (BigDecimal value = new BigDecimal(range[0]);
          step.signum() > 0
              && value.compareTo(new BigDecimal(range[1])) <= 0
              && values.size() <= MAX_VALUES;
          value = value.add(step)) {
        values.add(value);
      }
    }
    return values;
  }
}
