import { readFileSync } from "node:fs";
import js from "@eslint/js";

// The scripts that predate these checks are listed once, in tsconfig.json. Do not add to that list.
const { exclude } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url)));

export default [
  { ignores: exclude.map((path) => path.replace("../", "")) },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    // TypeScript finds undefined names, and knows the browser's own.
    rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
