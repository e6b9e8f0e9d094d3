import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    { rules: { "eqeqeq": "error", "prefer-const": "error", "max-len": ["error", 120] } },
    { ignores: ["tools/page/web/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["tools/page/web/*.js", "tests/browser/*.mjs", "tests/bench/page.mjs"],
        languageOptions: { globals: globals.browser },
    },
];
