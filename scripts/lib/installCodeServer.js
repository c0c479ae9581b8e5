import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isWindows, npm, run } from "./processes.js";

const VERSION = "4.117.0";
const NODE_VERSION = "22";

/**
 * Installs code-server, with the Node it needs, unless the cache has it. It is no dev dependency
 * because it is large and its install script downloads binaries.
 */
export function ensureCodeServer() {
  const folder = join(cacheFolder(), `code-server-${VERSION}-${process.platform}-${process.arch}`);
  if (!existsSync(folder)) installAtomically(folder);
  return programsIn(folder);
}

/** The folder appears only once it works, so an interrupted or simultaneous install does no harm. */
function installAtomically(folder) {
  console.log(`Installing code-server ${VERSION} into ${folder}. This happens once...`);
  mkdirSync(cacheFolder(), { recursive: true });
  const draft = mkdtempSync(`${folder}.partial-`);
  try {
    install(draft);
    renameSync(draft, folder);
  } catch (error) {
    if (existsSync(folder)) return;
    throw new Error(`code-server could not be installed: ${error.message}`, { cause: error });
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function install(folder) {
  const dependencies = { "code-server": VERSION, node: NODE_VERSION };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  const { node, entry, workbench } = programsIn(folder);
  for (const cwd of [folder, workbench, join(workbench, "extensions")]) {
    npm(["install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
      cwd,
    });
  }
  npm(["rebuild", "node", "--ignore-scripts=false", "--loglevel=error"], { cwd: folder });

  run(node, [entry, "--version", "--config", join(folder, "config.yaml")], {
    name: "code-server",
    stdio: "pipe",
  });
}

function programsIn(folder) {
  return {
    node: join(folder, "node_modules/node/bin", isWindows ? "node.exe" : "node"),
    entry: join(folder, "node_modules/code-server/out/node/entry.js"),
    workbench: join(folder, "node_modules/code-server/lib/vscode"),
  };
}

function cacheFolder() {
  const { ALGSMITH_DEV_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (ALGSMITH_DEV_CACHE) return resolve(ALGSMITH_DEV_CACHE);
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return join((isWindows ? LOCALAPPDATA : XDG_CACHE_HOME) || usual, "algsmith-dev");
}
