import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*", "!static/", "static/locale/", "!eslint.config.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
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
];
