import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ensureCodeServer } from "./installCodeServer.js";
import { run } from "./processes.js";
import { temporaryFolder } from "./project.js";

const LISTENING = /HTTP server listening on (http:\S+)\s/;
const START_TIMEOUT_MS = 60_000;
const SIMULATE_ELECTRON = fileURLToPath(new URL("electronInExtension.cjs", import.meta.url));

/** Nothing opens or pops up unasked. */
export const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.ignoreRecommendations": true,
  "git.openRepositoryInParentFolders": "never",
  "telemetry.telemetryLevel": "off",
};

/** Packages the extension, installs the VSIX into a new extensions folder, and returns that folder. */
export function packageAndInstall() {
  const vsix = join(temporaryFolder("package"), "algsmith.vsix");
  // In a process of its own, since vsce cannot be told to keep quiet.
  run(process.execPath, ["scripts/package.js", vsix], {
    name: "Packaging",
    stdio: ["ignore", "ignore", "inherit"],
  });

  const extensions = temporaryFolder("extensions");
  const { node, args, env } = invocation({ profile: temporaryFolder("profile"), extensions });
  run(node, [...args, "--install-extension", vsix], { name: "code-server", env, stdio: "pipe" });
  return extensions;
}

/**
 * Starts code-server on a free loopback port, with a fresh profile. It stops when this process exits.
 * The extension runs as if under Electron, as it does for most users.
 * Without a `password` it gives every local user a terminal, which suits only a short test run.
 */
export async function startCodeServer({
  extensions = temporaryFolder("extensions"),
  settings = {},
  workspaceTrust = false,
  forwardsPorts = false,
  password = "",
  environment = {},
} = {}) {
  const profile = temporaryFolder("profile");
  mkdirSync(join(profile, "User"));
  const writeSettings = (chosen) =>
    writeFileSync(
      join(profile, "User/settings.json"),
      JSON.stringify({ ...QUIET_SETTINGS, ...chosen }, null, 2),
    );
  writeSettings(settings);

  const { node, args, env } = invocation({ profile, extensions, password });
  // The extension host inherits Node's arguments, but not NODE_OPTIONS.
  args.unshift("--require", SIMULATE_ELECTRON);
  args.push("--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check");
  if (!forwardsPorts) args.push("--disable-proxy");
  if (!workspaceTrust) args.push("--disable-workspace-trust");
  const server = spawn(node, args, { env: { ...env, ...environment }, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => server.kill();
  process.prependListener("exit", kill);
  const stopped = once(server, "exit").finally(() => process.off("exit", kill));

  const address = await addressOf(server);
  return {
    stopped,
    writeSettings,
    async stop() {
      kill();
      await stopped;
    },
    /** The workbench on `folder`. `paths` are start-up options that name a file, such as `openFile`. */
    url(folder, paths = {}) {
      const remote = (path) => `vscode-remote://${address.host}${pathToFileURL(path).pathname}`;
      const payload = Object.entries(paths).map(([option, path]) => [option, remote(path)]);
      const query = new URLSearchParams({ folder: decodeURIComponent(pathToFileURL(folder).pathname) });
      if (payload.length > 0) query.set("payload", JSON.stringify(payload));
      return `${address.origin}/?${query.toString().replaceAll("%2F", "/")}`;
    },
  };
}

function invocation({ profile, extensions, password }) {
  const { node, entry } = ensureCodeServer();
  const config = join(profile, "config.yaml");
  writeFileSync(config, JSON.stringify(password ? { auth: "password", password } : { auth: "none" }));

  // These would override the port or the password, or hand the work to an editor that is already running.
  const overriding = /^(?:PORT|(?:HASHED_)?PASSWORD|CODE_SERVER_.*|VSCODE_.*)$/;
  const inherited = Object.entries(process.env).filter(([name]) => !overriding.test(name));
  return {
    node,
    args: [entry, "--config", config, "--user-data-dir", profile, "--extensions-dir", extensions],
    env: { ...Object.fromEntries(inherited), EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: profile },
  };
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = "";
    const timer = setTimeout(() => server.kill(), START_TIMEOUT_MS);
    server.once("close", () => {
      clearTimeout(timer);
      reject(new Error(`code-server did not start.\n${output}`));
    });
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const match = LISTENING.exec((output += chunk));
      if (!match) return;
      clearTimeout(timer);
      for (const stream of [server.stdout, server.stderr]) stream.removeAllListeners("data");
      resolve(new URL(match[1]));
    });
  });
}
