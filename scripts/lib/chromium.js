import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { installWithApt } from "./apt.js";
import { findOnPath, programFromEnvironment, run, windowsInstallPlaces } from "./processes.js";
import { root } from "./project.js";

const ADVICE = `The tests need Chromium, Chrome or Edge, and none could be found or installed.
Install one (\`sudo apt-get install chromium\`, \`brew install --cask google-chrome\` or \`winget install Google.Chrome\`),
or set ALGSMITH_CHROMIUM to the full path of its program.`;

const LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** A headless browser that can reach this machine only. */
export function launchChromium(extraArgs = []) {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [LOCAL_ONLY, ...extraArgs],
  });
}

/** Like `launchChromium`, but with the settings and storage of a profile's folder, and so not as a private window. */
export function launchProfile(folder) {
  return chromium.launchPersistentContext(folder, { executablePath: ensureChromium(), args: [LOCAL_ONLY] });
}

/** The path of a Chromium, which is installed if there is none. */
export function ensureChromium() {
  const program = findChromium() ?? afterTrying(installFromDebian) ?? afterTrying(installWithPlaywright);
  if (!program) throw new Error(ADVICE);
  return program;
}

function findChromium() {
  const candidates = [
    ...findOnPath("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge"),
    ...["Chromium", "Google Chrome", "Microsoft Edge"].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...windowsInstallPlaces("Google/Chrome/Application/chrome.exe"),
    ...windowsInstallPlaces("Microsoft/Edge/Application/msedge.exe"),
    chromium.executablePath(),
  ];
  return programFromEnvironment("ALGSMITH_CHROMIUM") ?? candidates.find(existsSync);
}

function afterTrying(install) {
  try {
    install();
  } catch (error) {
    console.warn(error.message);
  }
  return findChromium();
}

function installFromDebian() {
  installWithApt("Chromium", ["chromium", "fonts-dejavu-core"]);
}

function installWithPlaywright() {
  console.log("Downloading Chromium with Playwright...");
  run(process.execPath, [
    join(root, "node_modules/playwright-core/cli.js"),
    "install",
    "--no-shell",
    "chromium",
  ]);
}
