import js from "@eslint/js";
import globals from "globals";

const inNode = ["*.js", "package/node*.js", "tests/**"];

export default [
  { ignores: ["test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["*.js", "package/node*.js"], languageOptions: { globals: globals.browser } },
  { files: inNode, languageOptions: { globals: globals.node } },
];
