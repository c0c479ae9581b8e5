import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { BROWSER, ENGINE_WORKERS } from "./bundle.js";
import { kernels } from "./engine.js";
import { thirdPartyNotices } from "./notices.js";
import { root } from "./project.js";

const { APP_PAGES } = await tsImport("../../webview/app/pages.ts", import.meta.url);

const SPLIT = { ...BROWSER, format: "esm", splitting: true, chunkNames: "chunk-[hash]" };

/** Nothing may be loaded from, or sent to, another origin. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Replaces the folder `outdir` by the web app's static files. */
export async function buildWebApp(outdir) {
  const { assets, inputs } = await buildAssets(outdir);
  // The folder's name changes with its contents, so a page never mixes the files of two versions.
  const folder = `assets-${digestOf(assets)}`;
  const files = new Map([
    ...[...assets].map(([name, contents]) => [`${folder}/${name}`, contents]),
    ...APP_PAGES.map((page) => [page.file, pageHtml(page, folder)]),
    ["icon.svg", readFileSync(join(root, "media/sheet.svg"))],
    ["third-party-notices.txt", thirdPartyNotices(inputs)],
  ]);

  rmSync(outdir, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(outdir, name)), { recursive: true });
    writeFileSync(join(outdir, name), contents);
  }
}

async function buildAssets(outdir) {
  const pages = APP_PAGES.map(({ name }) => ({ in: `webview/app/${name}/main.tsx`, out: name })).filter(
    (page) => existsSync(join(root, page.in)),
  );
  const results = await Promise.all(
    [
      { ...SPLIT, entryPoints: pages, loader: { ".ttf": "file" }, assetNames: "[name]" },
      { ...SPLIT, entryPoints: { service: "server/web/main.ts" } },
      { ...BROWSER, entryPoints: { algsetReader: "webview/algsetReader/main.tsx" } },
      ENGINE_WORKERS,
    ].map((options) => build({ ...options, outdir, write: false, metafile: true })),
  );
  const assets = new Map([["engine/kernels.wasm", await kernels()]]);
  for (const { path, contents } of results.flatMap((result) => result.outputFiles))
    assets.set(relative(outdir, path).replaceAll("\\", "/"), contents);
  return { assets, inputs: results.flatMap((result) => Object.keys(result.metafile.inputs)) };
}

function digestOf(files) {
  const hash = createHash("sha256");
  for (const [name, contents] of files) hash.update(name).update(contents);
  return hash.digest("hex").slice(0, 10);
}

function pageHtml({ name, title }, folder) {
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <title>${title} · Algsmith</title>
    <link rel="icon" href="icon.svg">
    <link rel="stylesheet" href="${folder}/${name}.css">
    <script type="module" src="${folder}/${name}.js"></script>
  </head>
  <body>
    <header class="app-bar"></header>
    <div class="app-page"><noscript>Algsmith runs on your own device, and needs JavaScript.</noscript></div>
  </body>
</html>
`;
}
