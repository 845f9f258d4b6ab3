import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.browser, d3: "readonly" } },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Labels come from users' files, so nothing may be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "html"].map((property) => ({
          property,
        })),
      ],
    },
  },
  {
    files: ["test/**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-restricted-properties": "off" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      ...css.configs.recommended.rules,
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // These two only add polish where a browser has them.
      "css/use-baseline": ["error", { allowProperties: ["accent-color", "user-select"] }],
    },
  },
];
