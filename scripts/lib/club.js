import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { SEARCH_PROCESS } from "./bundle.js";
import { writeEngine } from "./engine.js";
import { readJson, root } from "./project.js";
import { buildAssets, writeWebApp } from "./webApp.js";

/** Builds the club into a folder below club/, from where it finds its own packages. A running club keeps working. */
export async function buildClub(outdir) {
  await buildClubServer(outdir);
  await writeWebApp(join(outdir, "web"), await buildAssets(), { hasClub: true });
}

export async function buildClubServer(outdir) {
  const server = {
    ...SEARCH_PROCESS,
    entryPoints: { main: "club/main.ts" },
    outExtension: {},
    format: "esm",
    define: {},
    // The CommonJS packages that are bundled in still call `require` for Node's modules.
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    external: Object.keys(readJson(join(root, "club/package.json")).dependencies),
  };
  const results = await Promise.all(
    [server, SEARCH_PROCESS].map((options) => build({ ...options, outdir, write: false })),
  );
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles))
    await writeFileAtomic(path, contents);
  await writeEngine(join(outdir, "engine"));
}
