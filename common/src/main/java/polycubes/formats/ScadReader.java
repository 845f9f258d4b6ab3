package polycubes.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import polycubes.InputException;
import polycubes.formats.ScadTokens.Kind;
import polycubes.formats.ScadTokens.Token;

/**
 * Finds the pieces in a puzzlecad script without running it. Each call of {@code burr_piece} or
 * {@code burr_plate} counts once, unless OpenSCAD's {@code *} disables it. Its first argument is
 * strings in lists, or variables that hold those.
 */
final class ScadReader {
  /** The variable that holds a target other than the cube. Puzzlecad itself has no targets. */
  static final String TARGET = "polycubes_target";

  private static final Pattern CALL = Pattern.compile("burr_(piece|plate)\\s*+\\(");
  private static final int MOST_STEPS = 4_000_000;
  private static final int DEEPEST = 16;

  private final ScadTokens tokens;
  private final Map<String, Integer> assignments = new HashMap<>();
  private int at;
  private int depth;
  private int steps;

  private ScadReader(String source) {
    tokens = new ScadTokens(source);
    for (int i = 0; i < tokens.size(); i++) {
      boolean isArgument = tokens.get(i - 1).is("(") || tokens.get(i - 1).is(",");
      if (tokens.get(i).kind() == Kind.WORD && tokens.get(i + 1).is("=") && !isArgument) {
        assignments.put(tokens.get(i).text(), i + 2);
      }
    }
  }

  static boolean isScript(String text) {
    return CALL.matcher(text).find();
  }

  static void read(String source, Contents into) {
    ScadReader reader = new ScadReader(source);
    for (int i = 0; i < reader.tokens.size(); i++) {
      reader.readCall(i, into);
    }
    Integer target = reader.assignments.get(TARGET);
    if (target != null) {
      reader.at = target;
      into.setTarget(Puzzlecad.draw(reader.layers(), TARGET).figure());
    }
  }

  private void readCall(int start, Contents into) {
    Token call = tokens.get(start);
    Token before = tokens.get(start - 1);
    boolean isPlate = call.is("burr_plate");
    if (!(isPlate || call.is("burr_piece"))
        || !tokens.get(start + 1).is("(")
        || before.is("*")
        || before.is("module")) {
      return;
    }
    at = start + (tokens.get(start + 3).is("=") ? 4 : 2);
    List<List<String>> pieces = isPlate ? resolved(() -> list(this::layers)) : List.of(layers());
    int copies = copies();
    for (int i = 0; i < pieces.size(); i++) {
      String name = (isPlate ? "piece " + (i + 1) + " of " : "") + "the " + call.text();
      Drawing drawing = Puzzlecad.draw(pieces.get(i), name + " on line " + call.line());
      if (pieces.get(i).stream().anyMatch(layer -> layer.contains("connect="))) {
        throw drawing.refusal(
            "has a snap joint (connect=), so it is only part of a piece: draw the piece whole");
      }
      into.add(drawing.piece(), copies);
    }
  }

  /** A shape is a list of layers, or one layer alone. */
  private List<String> layers() {
    return resolved(() -> tokens.get(at).is("[") ? list(this::string) : List.of(string()));
  }

  private String string() {
    return resolved(
        () -> {
          if (tokens.get(at).kind() != Kind.STRING) {
            throw unexpected("a layer in quotes");
          }
          return next().text();
        });
  }

  private <T> List<T> list(Supplier<T> item) {
    expect("[");
    List<T> items = new ArrayList<>();
    while (!tokens.get(at).is("]")) {
      items.add(item.get());
      if (!tokens.get(at).is("]")) {
        expect(",");
      }
    }
    expect("]");
    return items;
  }

  /** Parses a value here or, if a variable stands here, where that was assigned. */
  private <T> T resolved(Supplier<T> value) {
    Token variable = tokens.get(at);
    Integer assigned = variable.kind() == Kind.WORD ? assignments.get(variable.text()) : null;
    if (assigned == null) {
      return value.get();
    }
    if (++depth > DEEPEST) {
      throw new InputException(
          "line " + variable.line() + ": variables nest deeper than the limit of " + DEEPEST);
    }
    int resume = at + 1;
    at = assigned;
    T result = resolved(value);
    expect(";");
    at = resume;
    depth--;
    return result;
  }

  /** Passes over a call's other arguments, of which only {@code num_copies} matters. */
  private int copies() {
    int copies = 1;
    if (!tokens.get(at).is(",") && !tokens.get(at).is(")")) {
      throw unexpected("',' or ')'");
    }
    for (int open = 1; open > 0; ) {
      if (at >= tokens.size()) {
        throw unexpected("')'");
      }
      Token token = next();
      open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (token.is("num_copies")) {
        expect("=");
        copies = resolved(this::number);
      }
    }
    return copies;
  }

  private int number() {
    if (!tokens.get(at).text().matches("[0-9]{1,9}")
        || !List.of(",", ")", ";").contains(tokens.get(at + 1).text())) {
      throw unexpected("a plain whole number");
    }
    return Integer.parseInt(next().text());
  }

  private void expect(String symbol) {
    if (!tokens.get(at).is(symbol)) {
      throw unexpected("'" + symbol + "'");
    }
    next();
  }

  /** Variables can repeat their contents many times over, so the steps are counted. */
  private Token next() {
    Token token = tokens.get(at++);
    steps += 1 + token.text().length();
    if (steps > MOST_STEPS) {
      throw new InputException("the pieces take more than the limit of 4 million characters");
    }
    return token;
  }

  private InputException unexpected(String wanted) {
    Token token = tokens.get(at);
    String found = at < tokens.size() ? Words.quote(token.text()) : "the end";
    return new InputException(
        "line %s: expected %s but found %s (scripts are read, not run)"
            .formatted(token.line(), wanted, found));
  }
}
