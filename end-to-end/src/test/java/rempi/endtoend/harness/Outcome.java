package rempi.endtoend.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;

/** What a finished command left on the terminal. */
public record Outcome(List<String> command, int status, String out, String err) {
  private static final Pattern CODE = Pattern.compile("Global validation code: (\\S+)");

  public Outcome assertStatus(int expected) {
    assertThat(status).as("status of %s", this).isEqualTo(expected);
    return this;
  }

  /** The test programs' results, without what MPJ itself prints. */
  public List<String> digestLines() {
    return out.lines().filter(line -> line.contains(" digest=")).toList();
  }

  /** The global validation code, which must have been printed exactly once. */
  public String validationCode() {
    List<String> codes = CODE.matcher(err + out).results().map(match -> match.group(1)).toList();
    assertThat(codes).as("validation codes of %s", this).hasSize(1);
    return codes.get(0);
  }

  @Override
  public String toString() {
    return String.join(" ", command) + "\n--- stdout\n" + out + "--- stderr\n" + err;
  }
}
