import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./processes.js";
import { readJson, root } from "./project.js";

/** Until this has run, a script may import only Node's modules and files that do the same. */
export function ensureDependencies() {
  ensureInstalled(root, "dependencies");
}

/** The club is a package of its own, which is built with the project's tools. */
export function ensureClubDependencies() {
  ensureDependencies();
  ensureInstalled(join(root, "club"), "the club's dependencies");
}

function ensureInstalled(folder, title) {
  const { dependencies, devDependencies } = readJson(join(folder, "package.json"));
  // Every dependency is pinned to one version.
  const isInstalled = ([name, version]) => {
    const file = join(folder, "node_modules", name, "package.json");
    return existsSync(file) && readJson(file).version === version;
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.log(`Installing ${title}...`);
  // No dependency needs its script, and our own, `prepare`, would build what the caller may not want.
  npm(["install", "--include=dev", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund"], {
    cwd: folder,
  });
}
