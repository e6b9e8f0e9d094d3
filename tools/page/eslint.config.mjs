/* For all of the project's JavaScript. `make lint-javascript` runs eslint from the project's root, and
 * the paths below start there.
 */
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { "eqeqeq": "error", "prefer-const": "error", "max-len": ["error", 120] } },
    { ignores: ["tools/page/web/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["tools/page/web/*.js", "tests/browser/*.mjs", "tests/bench/page.mjs"],
        languageOptions: { globals: globals.browser },
    },
];
