package polycubes.job.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class BundleTest {
  @Test
  void modulesComeOnceAndAfterTheirImports() {
    Map<String, String> sources =
        Map.of(
            "main", "import { b } from \"./b.js\";\nimport {\n  a,\n} from \"./a.js\";\nb(a);\n",
            "a", "export const a = `$1`;\nexport class A {}\n",
            "b", "import { A } from \"./a.js\";\nexport function b() {}\n");

    assertThat(Bundle.of("main", sources::get))
        .isEqualTo(
            """
            const modules = {};
            modules.a = (() => {
            const a = `$1`;
            class A {}
            return { a, A };
            })();
            modules.b = (() => {
            const { A } = modules.a;
            function b() {}
            return { b };
            })();
            modules.main = (() => {
            const { b } = modules.b;
            const {
              a,
            } = modules.a;
            b(a);
            return {  };
            })();
            """);
  }

  @Test
  void thePagesModulesUseOnlyWhatTheBundlerKnows() {
    String script = Bundle.of("main", module -> Resources.text("js/" + module + ".js"));

    assertThat(script.lines()).noneMatch(line -> line.matches("(import|export)\\b.*"));
    assertThat(script).contains("modules.vector =").doesNotContain("</script", "<!--");
  }
}
