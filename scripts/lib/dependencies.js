import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./processes.js";
import { manifest, readJson, root } from "./project.js";

/** Until this has run, a script may import only Node's modules and files that do the same. */
export function ensureDependencies() {
  if (Object.entries(manifest.devDependencies).every(isInstalled)) return;
  console.log("Installing dependencies...");
  // No dependency needs its script, and our own, `prepare`, would build what the caller may not want.
  npm(["install", "--include=dev", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

/** Every dependency is pinned to one version. */
function isInstalled([name, version]) {
  const file = join(root, "node_modules", name, "package.json");
  return existsSync(file) && readJson(file).version === version;
}
