import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { bypassIndexes } from "./bypassIndexes.js";
import { dropUnusedSchemas } from "./dropUnusedSchemas.js";
import { engineFiles, writeEngine } from "./engine.js";
import { thirdPartyNotices } from "./notices.js";
import { root } from "./project.js";

const SHEBANG = "#!/usr/bin/env node\n";

const COMMON = { absWorkingDir: root, bundle: true, logLevel: "warning" };

const NODE = {
  ...COMMON,
  platform: "node",
  target: "node20",
  format: "cjs",
  // The main file of jsonc-parser hides its imports from a bundler.
  alias: {
    "jsonc-parser/lib/esm/main.js": "jsonc-parser/lib/esm/main.js",
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  },
};

/** How code that runs in the extension host is bundled. */
export const EXTENSION_HOST = {
  ...NODE,
  outExtension: { ".js": ".cjs" },
  external: ["vscode"],
  plugins: [dropUnusedSchemas],
};

/** Node quotes the line of an uncaught error, so lines stay short. */
const MINIFIED = { minify: true, lineLimit: 120 };

/** Large, and wanted by few commands: each is a file of its own, read when first required. */
const LAZY_LIBRARIES = {
  diff: "diff",
  "fast-png": "fast-png",
  glob: "glob",
  jschardet: "jschardet",
  "multi-byte": "@exodus/bytes/multi-byte.js",
  numfmt: "numfmt",
  parsers: "./server/web/parsers.ts",
  saxes: "saxes",
  "vscode-jsonrpc": "vscode-jsonrpc/node",
  "vscode-languageserver": "vscode-languageserver/node",
};

/** The packages that server/web/parsers.ts gathers. */
export const PARSERS = /^(?:entities|markdown-it|parse5|yaml)$/;

const KNOWS_ITS_PLACE = {
  define: { "import.meta.url": "importMetaUrl" },
  banner: { js: `"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename).href;` },
};

/** One CommonJS file starts sooner than many modules. A command's code still runs only when it is called. */
const COMMAND_LINE = {
  ...NODE,
  ...MINIFIED,
  ...KNOWS_ITS_PLACE,
  plugins: [
    bypassIndexes,
    {
      name: "lazy-libraries",
      setup(bundler) {
        bundler.onResolve({ filter: PARSERS }, () => ({ path: join(root, "scripts/lib/lazyParsers.cjs") }));
        bundler.onResolve({ filter: /^\.\/libraries\// }, ({ path }) => ({ path, external: true }));
        for (const [name, path] of Object.entries(LAZY_LIBRARIES)) {
          const filter = new RegExp(`^(${name}|${path})$`);
          bundler.onResolve({ filter }, () => ({ path: `./libraries/${name}.js`, external: true }));
        }
      },
    },
  ],
};

/** The search process in one file, for a program that has no command line beside it. */
export const SEARCH_PROCESS = {
  ...NODE,
  ...KNOWS_ITS_PLACE,
  entryPoints: { search: "server/platform/node/searchMain.ts" },
  outExtension: { ".js": ".cjs" },
};

export const BROWSER = { ...COMMON, platform: "browser", target: "chrome122", minify: true };

/** How code that runs in a browser's extension host is bundled. That host loads one CommonJS file. */
export const WEB_EXTENSION_HOST = { ...EXTENSION_HOST, ...BROWSER, format: "cjs" };

/** The search engine's two workers, which lie beside its kernels. Each is one file, so that a copy of it runs. */
export const ENGINE_WORKERS = {
  ...BROWSER,
  entryPoints: {
    "engine/searchWorker": "server/platform/browser/searchMain.ts",
    "engine/threadWorker": "server/platform/browser/threadMain.ts",
  },
};

const WEBVIEW = {
  ...BROWSER,
  format: "esm",
  // Most pages show a cube, and so share `three`.
  splitting: true,
  chunkNames: "webview/chunk-[hash]",
  loader: { ".ttf": "file" },
  assetNames: "webview/[name]",
};

/** Builds the library's one file into `outdir`, beside the search process that it starts. */
export async function bundleLibrary(outdir) {
  await build({ ...NODE, ...KNOWS_ITS_PLACE, entryPoints: { library: "server/library/index.ts" }, outdir });
}

/** Replaces the folder `outdir` by a fresh build. A build that fails leaves it alone. */
export async function bundle(outdir) {
  const results = await Promise.all(
    [
      { ...EXTENSION_HOST, ...MINIFIED, entryPoints: { extension: "src/node/main.ts" } },
      { ...WEB_EXTENSION_HOST, entryPoints: { browser: "src/browser/main.ts" } },
      { ...BROWSER, plugins: [bypassIndexes], entryPoints: { serverWorker: "server/lsp/workerMain.ts" } },
      {
        ...COMMAND_LINE,
        entryPoints: { cli: "server/cli/main.ts", search: "server/platform/node/searchMain.ts" },
      },
      { ...NODE, ...MINIFIED, entryPoints: LAZY_LIBRARIES, entryNames: "libraries/[name]" },
      ENGINE_WORKERS,
      { ...WEBVIEW, entryPoints: pageEntryPoints().filter((entry) => !isWorker(entry)) },
      { ...WEBVIEW, format: "iife", splitting: false, entryPoints: pageEntryPoints().filter(isWorker) },
    ].map((options) => build({ ...options, outdir, write: false, metafile: true })),
  );

  const engine = await engineFiles();

  rmSync(outdir, { recursive: true, force: true });
  await writeEngine(join(outdir, "engine"), engine);
  for (const { path, contents, text } of results.flatMap((result) => result.outputFiles)) {
    mkdirSync(dirname(path), { recursive: true });
    if (path !== join(outdir, "cli.js")) writeFileSync(path, contents);
    else writeFileSync(path, text.startsWith("#!") ? text : SHEBANG + text, { mode: 0o755 });
  }
  writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
  const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
  writeFileSync(join(outdir, "third-party-notices.txt"), thirdPartyNotices(inputs));
}

/** A worker starts from a copy of its script, beside which no other file lies. */
function isWorker({ out }) {
  return out === "webview/algsetReader";
}

function pageEntryPoints() {
  return readdirSync(join(root, "webview"))
    .map((name) => ({ in: `webview/${name}/main.tsx`, out: `webview/${name}` }))
    .filter((entry) => existsSync(join(root, entry.in)));
}
