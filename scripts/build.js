import { join } from "node:path";
import { ensureDependencies } from "./lib/dependencies.js";
import { main } from "./lib/processes.js";
import { root } from "./lib/project.js";

await main(async () => {
  ensureDependencies();
  const { bundle } = await import("./lib/bundle.js");
  const { addLibrary } = await import("./lib/library.js");
  await bundle(join(root, "dist"));
  await addLibrary(join(root, "dist"));
});
