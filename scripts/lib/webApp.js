import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { BROWSER, ENGINE_WORKERS, PARSERS } from "./bundle.js";
import { bypassIndexes } from "./bypassIndexes.js";
import { kernels } from "./engine.js";
import { iconFontSubset } from "./iconFont.js";
import { thirdPartyNotices } from "./notices.js";
import { root } from "./project.js";
import { webAppIcons } from "./webAppIcons.js";
import { APP_PAGES, pageHtml, pagesOf, webManifest } from "./webAppPages.js";

const ICON_FONT = "codicon-subset.ttf";

/** Gives core/ the stand-ins of server/web/lazyParsers.ts. */
const lazyParsers = {
  name: "lazy-parsers",
  setup(bundler) {
    bundler.onResolve({ filter: PARSERS }, ({ importer }) =>
      importer.startsWith(join(root, "core")) ? { path: join(root, "server/web/lazyParsers.ts") } : undefined,
    );
  },
};

/** The pages and their service are built together, so that what both use is downloaded once. */
const SPLIT = {
  ...BROWSER,
  format: "esm",
  splitting: true,
  chunkNames: "chunk-[hash]",
  loader: { ".ttf": "file" },
  assetNames: "[name]",
  plugins: [bypassIndexes, lazyParsers],
};

/** Replaces the folder `outdir` by the web app's static files. */
export async function buildWebApp(outdir) {
  await writeWebApp(outdir, await buildAssets());
}

/** The scripts, styles and kernels by name, what each script imports as it starts, and the source of them all. */
export async function buildAssets() {
  const outdir = join(root, "dist/web");
  const pages = APP_PAGES.map(({ name }) => ({ in: `webview/app/${name}/main.tsx`, out: name }));
  const results = await Promise.all(
    [
      { ...SPLIT, entryPoints: [...pages, { in: "server/web/main.ts", out: "service" }] },
      { ...BROWSER, entryPoints: { algsetReader: "webview/algsetReader/main.tsx" } },
      ENGINE_WORKERS,
    ].map((options) => build({ ...options, outdir, write: false, metafile: true })),
  );
  const icons = iconFontSubset(ICON_FONT);
  const assets = new Map([
    ["engine/kernels.wasm", await kernels()],
    [ICON_FONT, icons.contents],
  ]);
  for (const file of results.flatMap((result) => result.outputFiles)) {
    const name = relative(outdir, file.path).replaceAll("\\", "/");
    assets.set(name, name.endsWith(".css") ? file.text + icons.css : file.contents);
  }
  const imports = new Map(
    Object.entries(results[0].metafile.outputs).map(([path, output]) => [
      basename(path),
      output.imports.filter(({ kind }) => kind === "import-statement").map((each) => basename(each.path)),
    ]),
  );
  return { assets, imports, inputs: results.flatMap((result) => Object.keys(result.metafile.inputs)) };
}

/** Replaces the folder `outdir` by the assets, and the pages and other files that go with them. */
export async function writeWebApp(outdir, { assets, imports, inputs }, { hasClub = false } = {}) {
  const pages = pagesOf(hasClub);
  // The folder's name changes with its contents, so a page never mixes the files of two versions.
  const folder = `assets-${digestOf(assets)}/`;
  const icons = webAppIcons();
  const files = new Map([
    ...[...assets].map(([name, contents]) => [folder + name, contents]),
    ...pages.map((page) => [page.file, pageHtml(page, folder, imports.get(`${page.name}.js`), hasClub)]),
    ...icons.map(({ name, contents }) => [name, contents]),
    ["manifest.json", webManifest(icons, pages)],
    ["third-party-notices.txt", thirdPartyNotices(inputs)],
  ]);
  files.set("offline.js", await buildOfflineWorker(files, folder));

  rmSync(outdir, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(outdir, name)), { recursive: true });
    writeFileSync(join(outdir, name), contents);
  }
}

async function buildOfflineWorker(files, folder) {
  const integrityOf = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;
  const release = {
    version: digestOf(files),
    assets: folder,
    files: [...files].map(([name, contents]) =>
      name.startsWith(folder) ? { name, integrity: integrityOf(contents) } : { name },
    ),
  };
  const { outputFiles } = await build({
    ...BROWSER,
    entryPoints: ["server/web/offlineWorker.ts"],
    define: { RELEASE: JSON.stringify(release) },
    write: false,
  });
  return outputFiles[0].contents;
}

function digestOf(files) {
  const hash = createHash("sha256");
  for (const [name, contents] of files) hash.update(name).update(contents);
  return hash.digest("hex").slice(0, 10);
}
