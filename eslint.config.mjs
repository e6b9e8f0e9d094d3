import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    { rules: { "eqeqeq": "error", "prefer-const": "error", "max-len": ["error", 120] } },
    { ignores: ["views/page/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["views/page/*.js", "tests/browser/*.mjs", "bench/page.mjs"],
        languageOptions: { globals: globals.browser },
    },
];
