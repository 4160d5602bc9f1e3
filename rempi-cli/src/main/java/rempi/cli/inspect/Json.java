package rempi.cli.inspect;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** What {@code --json} writes to standard output. */
public final class Json {
  private Json() {}

  public static void print(Object value) throws IOException {
    System.out.write(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
    System.out.println();
  }
}
