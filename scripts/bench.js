import { join } from "node:path";
import { build } from "esbuild";
import { bundle } from "./lib/bundle.js";
import { ensureClubDependencies } from "./lib/dependencies.js";
import { writeEngine } from "./lib/engine.js";
import { main, run } from "./lib/processes.js";
import { root } from "./lib/project.js";

// Bundled like the product, since the test loader wraps every function and would be timed along with it.
await main(async () => {
  ensureClubDependencies();
  const outfile = join(root, ".cache", "bench.js");
  const entryPoints = [join(root, "bench", "run.ts")];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    absWorkingDir: root,
    external: ["./scripts/*"],
  });
  await writeEngine(join(root, ".cache", "engine"));
  await bundle(join(root, "dist")); // Cold starts are timed on the real command line.
  run(process.execPath, ["--expose-gc", outfile, ...process.argv.slice(2)]);
});
