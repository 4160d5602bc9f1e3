package rempi.apps;

/** A program's arguments, all of which are optional whole numbers. */
final class Sizes {
  private final String[] arguments;

  Sizes(String[] arguments) {
    this.arguments = arguments;
  }

  int get(int position, int byDefault) {
    return position < arguments.length ? Integer.parseInt(arguments[position]) : byDefault;
  }
}
