package polycubes.job.report;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins JavaScript modules into one script, since a page opened from disk cannot import them and
 * the build has no Node. Each module keeps a scope of its own, and runs after those it imports.
 *
 * <p>Modules use only {@code import { a, b } from "./name.js"} and {@code export} before a
 * declaration, and import in no cycle.
 */
final class Bundle {
  private static final Pattern IMPORT =
      Pattern.compile("^import (\\{[^}]*}) from \"\\./(\\w+)\\.js\";", Pattern.MULTILINE);
  private static final Pattern EXPORT =
      Pattern.compile("^export (?=(?:const|class|function) (\\w+))", Pattern.MULTILINE);

  private final UnaryOperator<String> sources;
  private final Set<String> added = new HashSet<>();
  private final StringBuilder script = new StringBuilder("const modules = {};\n");

  private Bundle(UnaryOperator<String> sources) {
    this.sources = sources;
  }

  /** A module with all that it imports, given the source text for each name. */
  static String of(String main, UnaryOperator<String> sources) {
    Bundle bundle = new Bundle(sources);
    bundle.add(main);
    return bundle.script.toString();
  }

  private void add(String module) {
    if (!added.add(module)) {
      return;
    }
    String source = sources.apply(module);
    IMPORT.matcher(source).results().forEach(imported -> add(imported.group(2)));
    String exports =
        EXPORT.matcher(source).results().map(e -> e.group(1)).collect(Collectors.joining(", "));
    String linked = IMPORT.matcher(source).replaceAll("const $1 = modules.$2;");
    script.append(
        """
        modules.%s = (() => {
        %sreturn { %s };
        })();
        """
            .formatted(module, EXPORT.matcher(linked).replaceAll(""), exports));
  }
}
