import css from "@eslint/css";
import js from "@eslint/js";
import typescript from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";

// The pages use what all browsers had by the end of this year, which keeps them working on iOS 16.
// An exception must work in every browser that the README names, or do no harm where it is missing.
const BASELINE = 2022;

/** For what the Baseline rules overlook. */
const tooNew = (...selectors) =>
  selectors.map((selector) => ({ selector, message: "iOS 16.0 does not have this." }));

export default [
  { ignores: ["*", "!static/", "!examples/", "static/locale/", "static/vendor/", "!eslint.config.js"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements with el().",
        })),
      ],
    },
  },
  {
    files: ["static/js/**/*.js", "examples/**/*.js"],
    // Only with types can the rule tell whose method is called.
    languageOptions: { parser: typescript, parserOptions: { project: true } },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available: BASELINE,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          ignoreFeatures: [
            // These work.
            "abortsignal-timeout",
            "aria-attribute-reflection",
            "array-by-copy",
            "execcommand",
            "web-audio",
            // This is looked for before it is used.
            "share",
          ],
        },
      ],
      "no-restricted-syntax": [
        "error",
        ...tooNew("Literal[regex.pattern=/\\(\\?<[=!]/]", "Literal[regex.flags=/v/]"),
      ],
    },
  },
  {
    files: ["static/css/**/*.css", "examples/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: BASELINE,
          // These work.
          allowAtRules: ["container"],
          allowFunctions: ["fit-content"],
          allowSelectors: ["has", "marker"],
          allowUnits: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
          allowProperties: [
            ...["container", "container-name", "container-type", "outline"],
            // These only polish.
            ...["accent-color", "overflow-clip-margin", "resize", "scrollbar-width"],
            ...["text-wrap", "user-select"],
          ],
          allowPropertyValues: { "font-family": ["ui-monospace"] },
        },
      ],
      "no-restricted-syntax": [
        "error",
        ...tooNew(
          "Raw[value=/(light-dark|color-mix)\\(/]", // in a variable
          "Rule Rule",
          "Atrule[name='media'] FeatureRange",
        ),
      ],
    },
  },
];
