import { join, parse } from "node:path";
import { setTimeout } from "node:timers/promises";
import { format } from "node:util";
import { runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { EXTENSION_HOST } from "./bundle.js";
import { launchChromium } from "./chromium.js";
import { startCodeServer } from "./codeServer.js";
import { DESKTOP_ENVIRONMENT, findDesktopCode } from "./desktopCode.js";
import { stageExtension } from "./extension.js";
import { temporaryFolder } from "./project.js";

const SUITE_TIMEOUT_MINUTES = 10;

/** The workbench's own chatter, and its complaints about the native parts that it is installed without. */
const NOISE = [
  /^(?:Resolv\w+ connection token|Creating a socket|\[reconnection-grace-time\]|\[Service Worker\]|Canceled$)/,
  /additional builtin extensions/,
  /@vscode.(?:spdlog|native-watchdog|ripgrep|deviceid|fs-copyfile)/,
];

/** Runs mocha on `files` inside a real extension host, in an empty workspace. Throws unless they pass. */
export function runEditorSuite({ files, grep }) {
  const environment = { ALGSMITH_MOCHA: import.meta.resolve("mocha"), ALGSMITH_GREP: grep ?? "" };
  return runInEditor(["test/editor/index.ts", ...files], environment);
}

/** Bundles some files, and has the extension host call `run` of the first. */
export async function runInEditor(entryPoints, environment) {
  const extension = await stageExtension();
  // Inside the extension's folder, the tests get the same `vscode` object as the extension.
  const outdir = join(extension, "test");
  await build({ ...EXTENSION_HOST, entryPoints, outdir });

  const session = {
    extensionDevelopmentPath: extension,
    extensionTestsPath: join(outdir, `${parse(entryPoints[0]).name}.cjs`),
    workspace: temporaryFolder("workspace"),
    environment: {
      ...environment,
      ALGSMITH_HOME: temporaryFolder("home"),
    },
  };
  const desktop = findDesktopCode();
  console.log(`Extension host: ${desktop ?? "code-server"}`);
  await (desktop ? runOnDesktop(desktop, session) : runInCodeServer(session));
}

async function runOnDesktop(vscodeExecutablePath, { workspace, environment, ...paths }) {
  const profile = temporaryFolder("profile");
  await runTests({
    ...paths,
    vscodeExecutablePath,
    extensionTestsEnv: { ...DESKTOP_ENVIRONMENT, ...environment },
    launchArgs: [workspace, `--user-data-dir=${profile}`, `--extensions-dir=${join(profile, "extensions")}`],
  });
}

async function runInCodeServer({ workspace, environment, ...paths }) {
  const browser = await launchChromium();
  const server = await startCodeServer({ environment });
  try {
    const page = await browser.newPage();
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await page.exposeFunction("codeAutomationExit", finish);
    await page.exposeFunction("codeAutomationLog", relayLog);
    await page.goto(server.url(workspace, paths));

    const timeout = setTimeout(SUITE_TIMEOUT_MINUTES * 60_000, "timeout", { ref: false });
    const outcome = await Promise.race([finished, timeout]);
    if (outcome === "timeout") throw new Error(`No result after ${SUITE_TIMEOUT_MINUTES} minutes.`);
    if (outcome !== 0) throw new Error("The tests in the extension host failed.");
  } finally {
    await browser.close();
    await server.stop();
  }
}

function relayLog(_level, args) {
  const text = format(...args);
  if (!NOISE.some((pattern) => pattern.test(text))) console.log(text);
}
