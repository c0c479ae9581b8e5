import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { architecture } from "./scripts/lint/plugin.js";

const TYPE_CHECKED = "{core,protocol,client,service,server,src,webview,club}/**/*.{ts,tsx}";
const SOURCE = "{core,protocol,client,native-wasm,service,server,src,webview,club}/**/*.{ts,tsx,js}";

export default defineConfig(
  globalIgnores(["**/dist/", "**/.cache/"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: [TYPE_CHECKED],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    plugins: { architecture },
    rules: {
      "architecture/no-cycle": "error",
      eqeqeq: "error",
      // With noUncheckedIndexedAccess, `!` is how code says that an index is in range.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: [SOURCE], rules: { "architecture/import-direction": "error" } },
  {
    // Some libraries bring Node's types with them, so the type check alone would allow these.
    files: ["{core,protocol,client,service,src}/**", "server/{lsp,web,platform}/**"],
    ignores: ["src/node/**", "server/platform/node/**"],
    rules: { "no-restricted-globals": ["error", "Buffer", "process", "require", "setImmediate"] },
  },
  // AssemblyScript reads 64-bit literals exactly.
  { files: ["native-wasm/**"], rules: { "no-loss-of-precision": "off" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["**/*.cjs"],
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
